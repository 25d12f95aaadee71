import FileKit
import Platform
import PlaybackKit
import ShopApp
import TestSupport
import Testing

@MainActor
struct StateFileTests {
  private let scratch: Scratch

  init() throws { scratch = try Scratch() }

  private func run(_ tape: String = "") async throws -> Session {
    try await session(after: tape, launcher: Launcher(.shop, statePath: scratch.path("s.json")))
  }

  private func state(tab: String, link: String, orders: String = "") -> String {
    """
    {"version": 1, "tab": "\(tab)", "places": {"\(tab)": "\(link)"},
     "orders": [\(orders)]}
    """
  }

  @Test func theDataAndEachTabsPlaceComeBack() async throws {
    _ = try await run(
      "Enter 2 \(signUp) Enter 2 Sleep 1 Escape Select 'Yearly' Select 'Buy' Enter "
        + "Open 'account/profile' Open 'orders/1004/tracking'")
    #expect(try !scratch.read("s.json").contains("horse"))
    let session = try await run()
    #expect(session.tab == "Orders")
    #expect(
      session.tabs.map { $0.screens.map(\.title) } == [
        ["Home", "Buy"], ["Orders", "Order 1004", "Tracking"], ["Account", "Profile"],
      ])
  }

  @Test(arguments: SavedForm.allCases)
  func aFileOfVersionOneOpensWhole(form: SavedForm) async throws {
    let path = projectRoot + "/Tests/Formats/1/state.json"
    let text = try TextFile(path: path, limit: Tape.limit).text
    try scratch.write("s.json", bytes: form.bytes(of: text))
    #expect(try await run().stack == ["Account", "Profile"])
    #expect(try scratch.read("s.json") == text)
  }

  @Test func aLaunchLinkWins() async throws {
    _ = try await run("Open 'feedback'")
    #expect(try await run().modals == ["Feedback"])
    let session = try await run("Set Link 'orders/1001'")
    #expect(session.stack == ["Orders", "Order 1001"] && session.modals == [])
  }

  @Test func aPlaceThatIsGoneFallsBackToItsRoot() async throws {
    try scratch.write("s.json", state(tab: "Orders", link: "usher://orders/1002/tracking"))
    let session = try await run()
    #expect(session.stack == ["Orders"] && session.modals == [])
  }

  @Test func aPlaceThatNeedsAnAccountMeetsTheGuard() async throws {
    try scratch.write("s.json", state(tab: "Account", link: "usher://account/profile"))
    #expect(try await run(signUp).stack == ["Account", "Profile"])
  }

  @Test(arguments: [
    ("\"version\": 1", "\"version\": 2", "s.json: error: this state file is version 2"),
    ("\"version\": 1,", "", "not a state file"),
    ("]}", "", "invalid JSON"),
    ("monthly", "weekly", "s.json: error: orders[0].product: the state file is damaged"),
    ("7", "\"7\"", "\"number\" has the wrong kind of value"),
    ("7", "9223372036854775807", "out of range"),
  ])
  func aBadFileIsNamedAndLeftAlone(old: String, new: String, message: String) async throws {
    let order = #"{"number": 7, "product": "monthly"}"#
    let text = state(tab: "Home", link: "home", orders: order).replacing(old, with: new)
    try scratch.write("s.json", text)
    let error = await #expect(throws: Diagnostic.self) { try await run() }
    #expect(error?.description.contains(message) == true)
    #expect(try scratch.read("s.json") == text)
  }

  @Test func aSecondRunIsRefusedUntilTheFirstEnds() async throws {
    var first: Session? = try await run("Enter")
    let error = await #expect(throws: Diagnostic.self) { try await run() }
    #expect(error?.message.contains("in use") == true)
    #expect(first?.stack == ["Home", "Buy"])
    first = nil
    #expect(try await run().stack == ["Home", "Buy"])
  }

  @Test func aFailedWriteIsShownAndTriedAgain() async throws {
    let path = try scratch.write("in/s.json", state(tab: "Home", link: "home"))
    let session = try await session(after: "", launcher: Launcher(.shop, statePath: path))
    let before = try scratch.read("in/s.json")
    rename(scratch.path("in"), scratch.path("away"))
    session.send(.key(.enter))
    #expect(session.frame.rows.joined().contains("Not saved"))
    #expect(try scratch.read("away/s.json") == before)
    rename(scratch.path("away"), scratch.path("in"))
    session.send(.key(.down))
    #expect(session.saveFailure == nil)
    #expect(try scratch.read("in/s.json").contains("buy/monthly"))
  }
}
