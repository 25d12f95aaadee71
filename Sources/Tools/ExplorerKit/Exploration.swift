import FileKit
import PlaybackKit

/// What the explorer saw.
package struct Exploration {
  /// A broken rule of navigation.
  package struct Finding {
    package let kind: String
    /// A sentence, and under it any cause.
    package let explanation: [String]
    /// A short way there, as a tape that fails.
    package let tape: String
    /// What holds a leak, as `Type.property` for each step.
    package var path: [String] = []
  }

  /// A screen, with the type of its owner.
  package struct Screen: Hashable, Codable {
    package let title: String
    package let owner: String
  }

  /// A move that led from one screen to another. A link leads from anywhere, so it has no `from`.
  package struct Edge: Hashable {
    package let from: Screen?
    package let to: Screen
    package let label: String
  }

  package var states: Int = 0
  package var steps: Int = 0
  package var findings: [Finding] = []
  /// How many screens the app has. Nil if it has no classes of its own for them, and lists none.
  var screenCount: Int?
  package var neverReached: [String] = []
  /// How those might be reached.
  var hints: [String] = []
  /// What the verdicts left out.
  package var notes: [String] = []
  /// What the search met and did not try.
  var omissions: [String] = []
  var leftOut: LeftOutCode?
  /// What cut the search short, if anything did.
  package var bound: String?
  /// In the order that they were first seen.
  package private(set) var screens: [Screen] = []
  package private(set) var edges: [Edge] = []
  /// Each screen as it was first seen, in HTML, if that was asked for.
  package private(set) var pictures: [Screen: String] = [:]
  private(set) var screensSeen: Set<String> = []
  private(set) var fields: [String] = []
  private var changingTitles: [String] = []
  private var loops: [[String]] = []
  private var knownScreens: Set<Screen> = []
  private var knownEdges: Set<Edge> = []

  package var report: [String] { gaps + verdict }

  /// What is wrong, how much was seen, and how to see more.
  package var verdict: [String] {
    let reached =
      screenCount.map { "\($0 - neverReached.count) of \($0) screens" }
      ?? counted(screens.count, "screen")
    var lines = [
      "\(counted(findings.count, "finding")). Reached \(reached), in \(counted(steps, "step"))."
    ]
    if !neverReached.isEmpty, states > 0 {
      lines += ["Not reached: \(neverReached.joined(separator: ", "))."] + hints.map { "  " + $0 }
    }
    if let leftOut {
      lines.append(leftOut.summary + " What that code does was not checked.")
      lines += notes.filter(Self.isOfDeadButtons).map { "  \($0)." }
      if !leftOut.closures.isEmpty {
        lines.append(
          "  These of its closures capture self, and could hide a leak: \(leftOut.closures.withoutRepeats.joined(separator: ", "))."
        )
      }
    }
    if let bound {
      lines.append("The search stopped at \(bound).")
    } else if states == 0 {
      lines.append("The app did not launch, so nothing was searched.")
    } else if screenCount == nil {
      lines.append(
        "The app has no screen classes of its own, so Usher cannot know how many screens there are."
      )
    } else if neverReached.isEmpty, leftOut == nil {
      lines.append("Every screen was reached, so the search is complete.")
    }
    return lines
  }

  /// What the search and the verdicts left out.
  package var gaps: [String] {
    (omissions + changingTitles.map(Self.changingNote)).map { "not covered: \($0)" }
      + notes.filter { !Self.isOfDeadButtons($0) }
      + (leftOut?.places.map { "left out: " + $0 } ?? [])
      + loops.map { "a stack can grow without end: \(($0 + [$0[0]]).joined(separator: " › "))" }
  }

  private static func isOfDeadButtons(_ note: String) -> Bool {
    note.hasPrefix(LeftOutCode.deadButtons)
  }

  static func changingNote(for text: String) -> String {
    "the text of \(text.quoted), which differs from launch to launch"
  }

  mutating func note(_ observed: ObservedState, after move: Move, from old: ObservedState?) {
    let screen = observed.screen
    screensSeen.formUnion(observed.screensSeen)
    if knownScreens.insert(screen).inserted {
      screens.append(screen)
      pictures[screen] = observed.picture
    }
    let stack = observed.state.layers.joined().map(\.title)
    if let first = stack.dropLast().lastIndex(of: screen.title),
      case let loop = Array(stack[first...].dropLast()),
      loop.count > 1, loops.count < 3, !loops.contains(where: { Set($0) == Set(loop) })
    {
      loops.append(loop)
    }
    // Tabs join every screen to every other, so only the moves between their roots are drawn.
    guard let old, move.kind == .link || screen != old.screen,
      move.kind != .tab || old.state.isAtARoot && observed.state.isAtARoot
    else { return }
    let edge = Edge(from: move.isFromOutside ? nil : old.screen, to: screen, label: move.label)
    if knownEdges.insert(edge).inserted { edges.append(edge) }
  }

  mutating func note(fields new: [String]) { fields = (fields + new).withoutRepeats }

  mutating func note(changing title: String) {
    if changingTitles.count < 3 { changingTitles.append(title) }
  }

  mutating func note(homes: [String], counters: [String]) {
    if !homes.isEmpty {
      notes.append(noteLine(heading: "no way leads back from", names: homes.map(\.quoted)))
    }
    omissions += counters.map {
      "titles like \($0.quoted), which never repeat and so make the search grow, are taken as one"
    }
  }
}

extension Exploration {
  /// The screens, with one arrow for each pair that moves join.
  package var diagram: Diagram {
    func name(of screen: Screen) -> String { "screen\(screens.firstIndex(of: screen) ?? 0)" }
    var boxes = screens.map { Diagram.Box(name: name(of: $0), label: $0.title, group: $0.owner) }
    if edges.contains(where: { $0.from == nil }) {
      boxes.append(Diagram.Box(name: "links", label: "from outside"))
    }
    let arrows = edges.map { Edge(from: $0.from, to: $0.to, label: "") }.withoutRepeats.map {
      pair in
      let labels = edges.filter { $0.from == pair.from && $0.to == pair.to }.map(\.label)
      return Diagram.Arrow(
        from: pair.from.map(name) ?? "links", to: name(of: pair.to),
        label: labels.prefix(2).joined(separator: ", ") + (labels.count > 2 ? ", …" : ""),
        isDashed: pair.from == nil || labels.allSatisfy { $0 == "Back" || $0 == "tab" })
    }
    return Diagram(name: "navigation", boxes: boxes, arrows: arrows)
  }
}
