import FileKit
import PlaybackKit

/// What the explorer has found, with one finding for each bug.
@MainActor
struct FindingList {
  private struct Entry {
    let violation: Judgement.Violation
    let lines: [String]
    /// The second visit that could still withdraw it.
    let doubt: String?
  }

  /// What every finding's tape starts with.
  let opening: [String]
  /// The keys of what needs no more explaining, and the names of the leaks.
  private(set) var known: Set<String> = []
  private var entries: [Entry] = []
  private var namesByHeading: [String: [String]] = [:]
  /// The ways out that leak, by a leak's key, and those that free, by its type.
  private var leakingWays: [String: [String]] = [:]
  private var freeingWays: [String: [String]] = [:]

  private let source: (any SourceIndex)?

  init(opening: [String], source: (any SourceIndex)?) {
    self.opening = opening
    self.source = source
  }

  var all: [Exploration.Finding] {
    var seen: Set<String> = []
    return entries.filter { seen.insert($0.violation.key).inserted }.map { entry in
      let violation = entry.violation
      let lines =
        ["# \(violation.kind): \(violation.explanation[0].printable)"] + opening + entry.lines + [
          violation.check
        ]
      let more = [waysOut(of: violation), violation.advice].compactMap { $0.map { "  " + $0 } }
      return Exploration.Finding(
        kind: violation.kind, explanation: violation.explanation + more,
        tape: lines.map { $0 + "\n" }.joined(),
        path: violation.path)
    }
  }

  var notes: [String] {
    let leaked = Set(entries.compactMap(\.violation.name))
    return namesByHeading.mapValues { $0.filter { !leaked.contains($0) } }.filter { !$1.isEmpty }
      .sorted { $0.key > $1.key }.map { noteLine(heading: $0, names: $1) }
  }

  mutating func add(_ judgement: Judgement, after lines: [String]) {
    namesByHeading.merge(judgement.notes) { ($0 + $1).withoutRepeats }
    for violation in judgement.violations {
      let doubt = judgement.doubts.first { $0.serial == violation.doubt }?.key
      if let name = violation.name { known.insert(name) }
      // One visit's tape fails as well, so it stands until a second visit shows that its object is kept.
      guard known.insert(doubt ?? violation.key).inserted else { continue }
      entries.append(Entry(violation: violation, lines: lines, doubt: doubt))
    }
  }

  mutating func withdraw(doubt: String) { entries.removeAll { $0.doubt == doubt } }

  mutating func note(_ way: String, from old: ObservedState, to new: ObservedState) {
    for (serial, key) in new.judgement.leaks where old.judgement.leaks[serial] == nil {
      leakingWays[key] = (leakingWays[key, default: []] + [way]).withoutRepeats
    }
    for name in new.freed {
      freeingWays[name] = (freeingWays[name, default: []] + [way]).withoutRepeats
    }
  }

  mutating func add(_ death: AppDeath, after lines: [String]) {
    let violation = Judgement.Violation(
      kind: death.kind, key: death.message, explanation: [death.message], check: "Expect Leaks 0")
    add(violation, after: lines)
  }

  mutating func addDeadEnd(at state: AppState, after path: [Move]) {
    let checks =
      state.isAtARoot
      ? expectLine("Stack", ["a screen with something on it"])
      : ["Escape \(path.count + 1)", "Expect Modal None"]
        + expectLine("Stack", [state.layers.first?.first?.title ?? ""])
    let sentence =
      state.isAtARoot
      ? "the screen is blank, and nothing leads on"
      : "nothing leads from \(state.top.title.quoted) to a root"
    let violation = Judgement.Violation(
      kind: "dead end", key: sentence, explanation: [sentence],
      check: checks.joined(separator: "\n"))
    add(violation, after: path.flatMap(\.lines))
  }

  /// Any code that was left out could have caused a trap, or have been the way out of a dead end.
  private mutating func add(_ violation: Judgement.Violation, after lines: [String]) {
    let excuse = source?.omission(
      thatCouldCause: violation.kind == "trap" ? .lostValue : .other, near: violation.key)
    add(
      excuse.map { Judgement(notes: [LeftOutCode.notJudged(at: $0): [violation.key]]) }
        ?? Judgement(violations: [violation]), after: lines)
  }

  private func waysOut(of violation: Judgement.Violation) -> String? {
    guard let leaking = leakingWays[violation.key]?.prefix(3), let name = violation.name else {
      return nil
    }
    let freeing = freeingWays[name, default: []].filter {
      leakingWays[violation.key]?.contains($0) == false
    }.prefix(3)
    guard !freeing.isEmpty else {
      return
        "It stays after \(leaking.joined(separator: ", or ")), and no way out was seen to free it."
    }
    let sentence =
      "\(freeing.joined(separator: " or ")) frees it, and \(leaking.joined(separator: " or ")) does not."
    return sentence.prefix(1).uppercased() + sentence.dropFirst()
  }
}
