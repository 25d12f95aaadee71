import AppKernel

/// One thing that a user can do next, as lines of a tape. The explorer plays exactly these lines,
/// so the tape that it writes for a finding does what it did.
struct Move {
  enum Kind {
    case onScreen, tab, link
  }

  let kind: Kind
  let label: String
  let lines: [String]

  /// Every control, Back, every tab, every link, and waiting.
  @MainActor
  static func all(in session: Session, sampleText: [String: String]) -> [Move] {
    let window = session.window
    var moves = window.focusOrder.filter { !($0 is TextField) }.flatMap(\.labels).compactMap {
      label in
      label.tapeLiteral.map { Move(kind: .onScreen, label: label, lines: ["Select \($0)"]) }
    }
    if window.canGoBack { moves.append(Move(kind: .onScreen, label: "Back", lines: ["Escape"])) }
    moves += afterFillingIn(window.focusOrder, sampleText: sampleText, moves: moves)
    if let wait = window.clock.timeToNextTimer {
      let time = Duration.milliseconds(min(wait.milliseconds + 1, 86_400_000))
      moves.append(Move(kind: .onScreen, label: "wait", lines: ["Sleep \(time.tapeText)"]))
    }
    return moves + tabMoves(in: window)
      + session.delegate.links.compactMap { link in
        link.tapeLiteral.map { Move(kind: .link, label: link, lines: ["Open \($0)"]) }
      }
  }

  /// Typing alone leads to no new state, so it is tried together with each way on.
  @MainActor
  private static func afterFillingIn(
    _ controls: [Control], sampleText: [String: String], moves: [Move]
  ) -> [Move] {
    let typing = controls.compactMap { $0 as? TextField }.flatMap { field -> [String] in
      guard let label = field.title.tapeLiteral else { return [] }
      let text = sampleText[field.title] ?? "sample text"
      return ["Select \(label)"] + (field.length > 0 ? ["Ctrl+U"] : [])
        + text.tapeLiterals.map { "Type \($0)" }
    }
    guard !typing.isEmpty else { return [] }
    return (moves + [Move(kind: .onScreen, label: "Enter", lines: ["Enter"])]).map {
      Move(kind: .onScreen, label: $0.label, lines: typing + $0.lines)
    }
  }

  @MainActor
  private static func tabMoves(in window: Window) -> [Move] {
    guard let tabs = window.usableTabs else { return [] }
    let count = tabs.viewControllers.count
    return (0..<count).compactMap { index in
      let steps = (index - tabs.selectedIndex + count) % count
      if steps > 0 { return Move(kind: .tab, label: "tab", lines: ["Ctrl+N \(steps)"]) }
      guard index < 9, !(window.focusedControl is TextField) else { return nil }
      return Move(kind: .tab, label: "tab", lines: ["Type \"\(index + 1)\""])
    }
  }
}
