import PlaybackTesting
import ShopApp
import Testing

@MainActor
struct TestAppTests {
  @Test func selectingAButtonPushesItsScreen() async throws {
    let app = try await TestApp(.shop)
    await app.select("Buy")
    #expect(app.stack == ["Home", "Buy"])
  }
}
