import FileKit
import PlaybackKit

/// A tape, cut into steps at its captions.
package struct Talk {
  package struct Step {
    /// Which of the talk's chapters it is in, if any.
    var chapter: Int?
    package var caption: String = ""
    package var notes: [String] = []
    /// What comes before the caption, such as a `Restart`. It is done before the step shows.
    var setUp: [Command] = []
    var commands: [Command] = []
  }

  package private(set) var steps: [Step] = []
  package private(set) var chapters: [(title: String, firstStep: Int)] = []

  package init(_ tape: Tape) {
    // After a chapter or a restart, commands wait here for the caption that they set up.
    var upcoming: Step? = Step()
    for command in tape.commands {
      switch command.action {
      case .chapter(let title):
        chapters.append((title, steps.count))
        upcoming = upcoming ?? Step()
      case .caption(let text):
        steps.append(upcoming ?? Step())
        steps[steps.count - 1].caption = text
        steps[steps.count - 1].chapter = chapters.indices.last
        steps[steps.count - 1].commands = [command]
        upcoming = nil
      case .note(let text):
        if upcoming != nil {
          upcoming?.notes.append(text)
        } else {
          steps[steps.count - 1].notes.append(text)
        }
      case .launch where upcoming == nil && steps[steps.count - 1].commands.count > 1:
        upcoming = Step(setUp: [command])
      default:
        if upcoming != nil {
          upcoming?.setUp.append(command)
        } else {
          steps[steps.count - 1].commands.append(command)
        }
      }
    }
    // Whatever has no caption after it is a last step, and is played rather than set up.
    if let last = upcoming {
      steps.append(
        Step(
          chapter: chapters.indices.last, notes: last.notes, setUp: Array(last.setUp.prefix(1)),
          commands: Array(last.setUp.dropFirst())))
    }
  }

  /// The step that `--chapter` starts at, given the chapter's number from 1.
  package func firstStep(ofChapter number: Int) throws(Diagnostic) -> Int {
    guard number >= 1, number <= max(1, chapters.count) else {
      throw Diagnostic(
        "there is no chapter \(number): this talk has \(counted(chapters.count, "chapter"))")
    }
    return chapters.isEmpty ? 0 : chapters[number - 1].firstStep
  }

  func chapterTitle(at step: Int) -> String {
    steps[step].chapter.map { "\($0 + 1). \(chapters[$0].title)" } ?? ""
  }

  /// What the speaker's own terminal shows.
  func notes(at step: Int, elapsed: Duration) -> [String] {
    let seconds = elapsed.milliseconds / 1000
    let clock = "\(seconds / 60):\(seconds % 60 < 10 ? "0" : "")\(seconds % 60)"
    let next = step + 1 < steps.count ? steps[step + 1].caption : "the end"
    return [
      "\(clock)   \(step + 1)/\(steps.count)   \(chapterTitle(at: step))", "", steps[step].caption,
      "",
    ]
      + steps[step].notes.flatMap { ["Note: \($0)", ""] } + ["Next: \(next)"]
  }
}
