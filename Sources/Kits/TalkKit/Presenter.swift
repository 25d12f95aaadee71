import FileKit
import InspectorKit
import PlaybackKit

/// Gives a talk. An app cannot be rewound, but the same events give the same frames, so going to
/// any step but the next plays the tape again from its start with nobody watching.
@MainActor
package final class Presenter: Audience {
  /// Given the speaker's notes whenever they or the elapsed time change.
  package var onNotes: (([String]) -> Void)?

  private let talk: Talk
  private let launcher: Launcher
  private let stage: Stage
  private let inspector: Inspector
  private let startTime: Duration
  private var player: Player
  private var layout: TalkLayout
  private var remote: Remote
  private var step: Int = 0
  private var keys: KeyCaps = KeyCaps()
  /// The first expectation of this step that failed.
  private var trouble: String?
  /// What the speaker asked for during the step, which finishes at once to make way for it.
  private var interruption: Remote.Request?
  private var isPlaying: Bool = false
  private var hasKeyboard: Bool = false
  private var shownNotes: [String] = []

  package init(_ talk: Talk, launcher: Launcher, on stage: Stage) {
    self.talk = talk
    self.launcher = launcher
    self.stage = stage
    inspector = Inspector(app: launcher.app)
    startTime = stage.display.now
    layout = TalkLayout(talk, size: stage.display.size)
    player = Player(launcher)
    remote = Remote(talk)
  }

  package var isWatching: Bool { isPlaying && interruption == nil }

  package var isLeaving: Bool {
    if stage.display.isClosingOrHas(anyOf: [.control("c")]) { interruption = .quit }
    if case .quit = interruption { return true }
    return false
  }

  /// The elapsed time in the notes is the only thing that changes by itself.
  private var notesInterval: Duration? { onNotes == nil ? nil : .milliseconds(250) }

  package func present(from first: Int) async {
    await go(to: first, isWatched: true)
    while true {
      await wait(until: nil)
      let request = interruption
      interruption = nil
      switch request {
      case .next where step + 1 < talk.steps.count: await play(step + 1, isWatched: true)
      case .back: await go(to: max(0, step - 1), isWatched: false)
      case .go(let target): await go(to: target, isWatched: true)
      case .refit: await go(to: step, isWatched: false)
      case .takeKeyboard:
        guard await lendKeyboard() else { return }
        await go(to: step, isWatched: false)
      case .quit: return
      case .next, nil: break
      }
    }
  }

  package func watch(_ session: Session, for time: Duration) async {
    await wait(until: stage.display.now + time)
  }

  package func willPress(_ key: Key) { keys.add(key) }

  package func willDo(_ description: String) { keys.add(description) }

  private func go(to target: Int, isWatched: Bool) async {
    layout = TalkLayout(talk, size: stage.display.size)
    player = Player(launcher, room: layout.room)
    player.audience = self
    for index in 0..<target { await play(index, isWatched: false) }
    await play(target, isWatched: isWatched)
  }

  private func play(_ index: Int, isWatched: Bool) async {
    (step, trouble) = (index, nil)
    await perform(talk.steps[index].setUp)
    keys = KeyCaps()
    player.session?.window.transition = nil
    isPlaying = isWatched
    await perform(talk.steps[index].commands)
    if !isWatching { player.session?.window.transition = nil }
    isPlaying = false
  }

  private func perform(_ commands: [Command]) async {
    for command in commands {
      do { try await player.perform(command) } catch is CancellationError { return } catch {
        let message = ((error as? TapeFailure)?.diagnostic ?? error as? Diagnostic)?.message
        trouble = trouble ?? "! line \(command.place.line): \(message ?? "failed")"
      }
    }
  }

  /// Draws and listens until the speaker asks for something, or the time is up.
  private func wait(until deadline: Duration?) async {
    while interruption == nil {
      draw()
      updateNotes()
      let timeout = [deadline.map { $0 - stage.display.now }, notesInterval].compactMap { $0 }.min()
      interruption = remote.request(for: await stage.next(timeout: timeout), at: step)
      if let deadline, stage.display.now >= deadline { return }
    }
  }

  /// Lets the speaker use the app. False means that the talk is over.
  private func lendKeyboard() async -> Bool {
    guard let session = player.session else { return true }
    hasKeyboard = true
    defer { hasKeyboard = false }
    keys = KeyCaps()
    let run = LiveRun(session, on: stage)
    while !session.hasQuit {
      let event = await run.nextEvent(atLeastEvery: notesInterval) {
        updateNotes()
        return picture(of: session)
      }
      switch event {
      case nil, .key(.control("c")): return false
      case .key(.control("k")), .key(.pageDown), .key(.pageUp): return true
      case .resize(let size):
        layout = TalkLayout(talk, size: size)
        player.resizeRoom(to: layout.room)
      case let event?: session.send(event)
      }
    }
    return true
  }

  private func draw() {
    guard remote.overlay != .blank, let session = player.session else {
      var canvas = Canvas(size: layout.size)
      if remote.overlay != .blank { drawCaption(on: &canvas) }
      return stage.cut(to: canvas)
    }
    let picture = picture(of: session)
    guard remote.overlay == nil, player.listing == nil else { return stage.cut(to: picture.canvas) }
    stage.show(picture, of: session)
  }

  private func picture(of session: Session) -> Picture {
    var picture = inspector.picture(of: session)
    var canvas = Canvas(size: layout.size)
    canvas.clip = Rect(layout.room)
    if let listing = player.listing, !hasKeyboard {
      layout.draw(listing, on: &canvas)
    } else {
      canvas.draw(picture.canvas)
    }
    canvas.clip = canvas.bounds
    switch remote.overlay {
    case .help: layout.drawMenu("Keys", rows: Remote.help, selected: nil, on: &canvas)
    case .chapters(let selected):
      let rows = talk.chapters.enumerated().map { "\($0 + 1). \($1.title)" }
      layout.drawMenu("Chapters", rows: rows, selected: selected, on: &canvas)
    case .blank, nil: break
    }
    drawCaption(on: &canvas)
    picture.canvas = canvas
    return picture
  }

  private func drawCaption(on canvas: inout Canvas) {
    let hint =
      step + 1 == talk.steps.count
      ? "the end   q quit"
      : step == 0 ? "→ next   ← back   c chapters   k keyboard   ? keys" : "? keys"
    layout.drawCaption(
      step: step, text: hasKeyboard ? "The keyboard is yours." : talk.steps[step].caption,
      keys: keys.labels, status: hasKeyboard ? "Ctrl+K returns to the talk" : trouble ?? hint,
      on: &canvas)
  }

  private func updateNotes() {
    guard let onNotes else { return }
    let notes = talk.notes(at: step, elapsed: stage.display.now - startTime)
    if notes != shownNotes { onNotes(notes) }
    shownNotes = notes
  }
}
