import PlaybackTesting
import ShopApp
import Testing

@MainActor
struct TestAppTests {
  @Test func aFewLinesDriveAndCheckAnApp() async throws {
    let app = try await TestApp(.shop, link: "buy/yearly")
    await app.play("Select 'Continue'\nExpect 'Email'")
    await app.press(.escape)
    #expect(app.stack == ["Home", "Buy"] && app.link == "usher://buy/yearly")
    #expect(app.completions == ["CreateAccountCoordinator:cancelled"])
  }

  @Test func aFailureIsReportedAtTheCallersLine() async throws {
    let app = try await TestApp(.shop)
    let line = #line + 2
    await withKnownIssue {
      await app.select("Nowhere")
    } matching: {
      $0.sourceLocation?.line == line && "\($0.comments)".contains("a control labelled")
    }
  }
}
