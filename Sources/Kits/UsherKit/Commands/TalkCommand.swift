import CursesKit
import FileKit
import PlaybackKit
import TalkKit

extension Option {
  fileprivate static let chapter: Option = Option(
    name: "--chapter", value: "N", help: "Start at chapter N")
  fileprivate static let notes: Option = Option(
    name: "--notes", value: "TTY", help: "Show the speaker's notes on another terminal",
    completion: .files)
  fileprivate static let list: Option = Option(
    name: "--list", help: "List the lessons, or a talk's chapters")
}

extension Subcommand {
  static func talk(_ app: App) -> Subcommand {
    Subcommand(
      name: "talk", summary: "Present a lesson or a tape, a caption at a time",
      operand: Operand(
        usage: "[NAME|TAPE]", count: 0...1, completion: .wordsOrFiles(app.lessons.map(\.name))),
      options: [.chapter, .notes, .list],
      example: "talk \(app.lessons.first?.name ?? "talk.tape") --notes /dev/pts/3"
    ) { call in
      if call.arguments.has(.list), call.arguments.operands.isEmpty {
        call.listLessons()
        return 0
      }
      let tape = try call.talkTape()
      let talk = Talk(tape)
      if call.arguments.has(.list) {
        for (index, chapter) in talk.chapters.enumerated() {
          call.output.print("\(index + 1). \(chapter.title.printable)")
        }
        return 0
      }
      var first = 0
      if let written = call.arguments[.chapter] {
        guard let number = Int(written) else {
          throw Diagnostic("--chapter needs a number, not \(written.quoted)")
        }
        first = try talk.firstStep(ofChapter: number)
      }
      let launcher = try call.launcher()
      // A bad launch link should stop the talk now, and not on stage.
      for command in tape.commands {
        if case .launch(let options) = command.action { _ = try launcher.launch(options) }
      }
      let notes = try call.arguments[.notes].map(SecondTerminal.init)
      return try await call.withTerminal { terminal in
        let presenter = Presenter(talk, launcher: launcher, on: Stage(terminal, isAnimated: true))
        presenter.onNotes = notes?.show
        await presenter.present(from: first)
      }
    }
  }
}

extension Invocation {
  /// A lesson's first line, a comment, says what it is about.
  fileprivate func listLessons() {
    let width = (app.lessons.map(\.name.count).max() ?? 0) + 2
    for lesson in app.lessons {
      let first = lesson.tape.lines[0]
      output.print(
        lesson.name.padded(to: width)
          + (first.hasPrefix("#") ? String(first.dropFirst()).trimmed : ""))
    }
  }

  fileprivate func talkTape() throws -> Tape {
    guard let name = arguments.operands.first ?? app.lessons.first?.name else {
      throw Diagnostic("there are no built-in lessons, so name a tape")
    }
    if let lesson = app.lessons.first(where: { $0.name == name }) {
      // In a folder that is not there, so that no file of the user's can stand in for its `Code`.
      return try Tape(TextFile(path: "<built in>/\(name).tape", text: lesson.tape), for: app)
    }
    guard Path.exists(name) || name.contains("/") || name.contains(".") || app.lessons.isEmpty
    else {
      throw Diagnostic(
        "unknown lesson \(name.quoted)\(name.suggestion(from: app.lessons.map(\.name)))")
    }
    return try tape(at: name)
  }
}
