import FileKit
import PlaybackTesting
import ShopApp
import TalkKit
import TestSupport
import Testing

@MainActor
struct LessonTests {
  private nonisolated static let paths = (try? Tape.paths(in: [projectRoot + "/Resources"])) ?? []

  @Test func everyLessonIsBuiltIn() {
    #expect(App.shop.lessons.map(\.name).sorted() == Self.paths.map(Path.stem))
  }

  @Test(arguments: paths) func itPassesAndHasNotesForSixStepsOrMore(path: String) async throws {
    await TestApp.test(.shop, tapeAt: path)
    let steps = Talk(try Tape(path: path, for: .shop)).steps
    #expect(steps.count >= 6)
    #expect(steps.allSatisfy { !$0.caption.isEmpty && !$0.notes.isEmpty })
  }

  @Test(arguments: paths, [(80, 24), (120, 36)])
  func itHoldsOnStageAndStepsBackToTheSameFrames(path: String, size: (Int, Int)) async throws {
    let talk = Talk(try Tape(path: path, for: .shop))
    let last = talk.steps.count - 1
    let keys = [Key.pageDown, .pageUp].flatMap { repeatElement(Event.key($0), count: last) }
    let display = ScriptedDisplay(keys, columns: size.0, rows: size.1)
    let stage = Stage(display, isAnimated: false)
    await Presenter(talk, launcher: try Launcher(.shop), on: stage).present(from: 0)
    #expect(display.pauses == display.pauses.reversed())
    for (step, frame) in zip(talk.steps, display.pauses) {
      #expect(!frame.text.contains("! line"))
      #expect(frame.rows.map(\.trimmed).joined(separator: " ").contains(step.caption))
    }
  }
}
