import FileKit
import ShopApp
import Testing

@testable import UsherKit

@MainActor
struct ShortReportTests {
  private let report: Explorer.Report

  init() async throws {
    report = try await ExplorerWorker(Launcher(.shop), flow: "standard").report(
      on: Explorer.Request(path: []))
  }

  @Test func aStepIsSentInFullOnlyOnce() throws {
    var sent = ShortReport.Sent()
    var received = ShortReport.Received()
    var reversed = report
    reversed.steps.reverse()
    let first = ShortReport(report, sent: &sent)
    let second = ShortReport(reversed, sent: &sent)
    #expect(try JSON.text(of: first).contains("Select"))
    #expect(try !JSON.text(of: second).contains("Select"))
    #expect(first.whole(received: &received).steps == report.steps)
    #expect(second.whole(received: &received).steps == reversed.steps)
  }

  @Test func aKnownMoveToAnotherKnownStateIsSentByNumbers() throws {
    var sent = ShortReport.Sent()
    var received = ShortReport.Received()
    let steps = zip(report.steps, report.steps.reversed()).map {
      Explorer.Report.Step(move: $0.move, observed: $1.observed)
    }
    _ = ShortReport(report, sent: &sent).whole(received: &received)
    let crossed = ShortReport(Explorer.Report(steps: steps), sent: &sent)
    let text = try JSON.text(of: crossed)
    #expect(!text.contains("Select") && !text.contains("identity"))
    #expect(crossed.whole(received: &received).steps == steps)
  }

  @Test func aNewProcessWithAnOldIdentifierStartsAfresh() {
    var received = ShortReport.Received()
    for step in report.steps.prefix(2) {
      var sent = ShortReport.Sent()
      let short = ShortReport(Explorer.Report(steps: [step]), sent: &sent)
      #expect(short.whole(received: &received).steps == [step])
    }
  }
}
