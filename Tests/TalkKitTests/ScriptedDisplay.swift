import PlaybackKit

/// A display with a clock of its own, and a speaker who waits for each step to end.
@MainActor
final class ScriptedDisplay: Display {
  private(set) var size: Size
  private(set) var now: Duration = .zero
  let hasInput = false
  /// Every frame shown, and the one that was showing at each input.
  private(set) var frames: [Canvas] = []
  private(set) var pauses: [Canvas] = []
  /// False sends each input at the first chance.
  var isPatient = true

  private var inputs: ArraySlice<Event>
  private var lastInputTime: Duration = .zero

  init(_ inputs: [Event], columns: Int = 80, rows: Int = 24) {
    self.inputs = inputs[...]
    size = Size(columns: columns, rows: rows)
  }

  func show(_ frame: Canvas) { frames.append(frame) }

  func isClosingOrHas(anyOf keys: [Key]) -> Bool {
    !isPatient && keys.contains { inputs.first == .key($0) }
  }

  func wake() {}

  func next(timeout: Duration?) async -> DisplayInput {
    if let timeout, isPatient || inputs.isEmpty, now - lastInputTime < .seconds(20) {
      now += max(timeout, .milliseconds(1))
      return .nothing
    }
    lastInputTime = now
    pauses += frames.suffix(1)
    guard let event = inputs.popFirst() else { return .closed }
    if case .resize(let newSize) = event { size = newSize }
    return .event(event)
  }
}

extension Canvas {
  var text: String { rows.joined(separator: "\n") }
}
