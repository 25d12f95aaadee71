import AppKernel
import FileKit

/// Something that a tape says about the app.
package enum Expectation: Sendable {
  case text(String, isWanted: Bool)
  case pattern(Pattern, isWanted: Bool)
  case stack([String])
  case tab(String)
  case modal(String?)
  case link(String?)
  case alive(String, Int)
  case leaks(Int)
  case orphans(Int)
  case completions([String])

  /// Returns what was expected and what was found, if they differ.
  @MainActor
  func mismatch(in session: Session, completionsSeen: Int) throws(Diagnostic) -> Mismatch? {
    let tracker = session.tracker
    switch self {
    case .text(let text, let isWanted):
      let isThere = session.window.render().shows(text)
      return Mismatch(onScreen: "the text \(text.quoted)", isWanted: isWanted, isThere: isThere)
    case .pattern(let pattern, let isWanted):
      let isThere = try session.window.render().shows(pattern)
      return Mismatch(
        onScreen: "a match for /\(pattern.source)/", isWanted: isWanted, isThere: isThere)
    case .stack(let titles): return Mismatch("Stack", titles, session.stack)
    case .tab(let title): return Mismatch("Tab", [title], [session.tab])
    case .modal(let title):
      return Mismatch("Modal", title.map { [$0] } ?? [], session.modals.suffix(1))
    case .link(let link):
      if let link, let found = session.link, LinkParts(link).isSame(as: LinkParts(found)) {
        return nil
      }
      return Mismatch("Link", link.map { [$0] } ?? [], session.link.map { [$0] } ?? [])
    case .alive(let name, let count):
      let alive = tracker.alive
      let found = alive.count { $0 == name }
      guard found != count else { return nil }
      return Mismatch(
        expected: "Alive \(name.quoted) \(count)",
        found: "\(found), among \(alive.joined(separator: ", "))")
    case .leaks(let count): return Mismatch("Leaks", count, tracker.leaks)
    case .orphans(let count): return Mismatch("Orphans", count, tracker.orphans)
    case .completions(let wanted):
      let found = tracker.trace.completions.dropFirst(completionsSeen).map(\.description)
      return Mismatch("Completions", wanted, found)
    }
  }
}

struct Mismatch {
  let expected: String
  let found: String
}

extension Mismatch {
  fileprivate init?(onScreen thing: String, isWanted: Bool, isThere: Bool) {
    guard isWanted != isThere else { return nil }
    self.init(
      expected: isWanted ? thing : "not to see \(thing)",
      found: isThere ? "it on the screen" : "no such text on the screen")
  }

  fileprivate init?(_ subject: String, _ wanted: [String], _ found: [String]) {
    guard wanted != found else { return nil }
    func spelt(_ items: [String]) -> String {
      "\(subject) \(items.isEmpty ? "None" : items.map(\.quoted).joined(separator: " "))"
    }
    self.init(expected: spelt(wanted), found: spelt(found))
  }

  init?(_ subject: String, _ wanted: Int, _ faults: [Fault]) {
    guard wanted != faults.count else { return nil }
    let reasons = faults.prefix(10).map { "; \($0.name) \($0.reason)" }.joined()
    self.init(expected: "\(subject) \(wanted)", found: "\(subject) \(faults.count)\(reasons)")
  }
}
