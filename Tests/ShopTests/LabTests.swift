import PlaybackTesting
import ShopApp
import Testing

@MainActor
struct LabTests {
  @Test(arguments: [
    ("Forgotten", "ForgottenCoordinator"), ("Retain Cycle", "RetainCycleCoordinator"),
  ])
  func itLeaksOnEveryVisit(way: String, type: String) async throws {
    let app = try await TestApp(.shop, flow: "lab")
    await app.select(way)
    #expect(app.leaks == [])
    await app.press(.escape)
    #expect(app.leaks == [type])
    await app.select(way, "Continue", "Test Card")
    #expect(app.leaks == [type, type])
    #expect(app.orphans == [])
  }

  @Test func didDisappearLeavesOrphansWithDeadButtons() async throws {
    let app = try await TestApp(.shop, flow: "lab")
    await app.select("Did Disappear", "Continue", "Test Card")
    #expect(app.stack == ["Lifetimes", "Buy", "Payment"])
    #expect(app.orphans == ["Buy", "Payment"])
    #expect(app.alive == ["AppCoordinator", "LabCoordinator"])
    await app.press(.escape, .escape)
    #expect(app.orphans + app.leaks == [])
  }

  @Test(arguments: ["Did Show", "Screen Owned", "Automatic"], [true, false])
  func aSoundWayLivesExactlyAsLongAsItsScreens(way: String, popsToRoot: Bool) async throws {
    let app = try await TestApp(.shop, flow: "lab")
    await app.select(way, "Continue")
    #expect(app.alive.last == way.filter { $0 != " " } + "Coordinator")
    #expect(app.orphans + app.leaks == [])
    if popsToRoot { await app.select("Test Card") } else { await app.press(.escape, .escape) }
    #expect(app.alive == ["AppCoordinator", "LabCoordinator"])
    #expect(app.leaks == [])
    #expect(app.frame.contains("reported back") == (way != "Did Show"))
  }
}
