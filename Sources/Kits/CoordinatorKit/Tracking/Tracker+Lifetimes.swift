import ScreenKit

/// Something that is alive and should not be, or a screen whose coordinator is not.
package struct Fault: Equatable, Sendable {
  /// A leak's type, or an orphan's title.
  package let name: String
  /// What is wrong, as the rest of a sentence that starts with the name.
  package let reason: String
}

extension Tracker {
  /// The types of the coordinators that are alive, in order of creation.
  package var alive: [String] { nodes.filter { $0.coordinator != nil }.map(\.name) }

  package var leaks: [Fault] {
    let coordinators = nodes.filter(isLeaked).map { node in
      let holder =
        node.isListedByParent
        ? "\(node.parent?.name ?? "its parent") never removed it"
        : "a strong reference still holds it"
      return (node.serial, Fault(name: node.name, reason: "has no screens, but \(holder)"))
    }
    let screens = departed.filter(isLeaked).map { record in
      let reason = "was removed, but a strong reference still holds it"
      return (record.serial, Fault(name: record.typeName, reason: reason))
    }
    return (coordinators + screens).sorted { $0.0 < $1.0 }.map(\.1)
  }

  package var orphans: [Fault] {
    guard nodes.contains(where: { $0.coordinator == nil && $0.placedScreens > 0 }) else {
      return []
    }
    return placed.values.sorted { $0.serial < $1.serial }.compactMap { record in
      guard let owner = record.owner, owner.coordinator == nil, let screen = record.screen else {
        return nil
      }
      return Fault(name: screen.title, reason: "is on a stack, but \(owner.name) was freed")
    }
  }

  package func isLeaked(_ node: Node) -> Bool {
    guard node !== root, !node.isNeeded, node.coordinator != nil else { return false }
    return node.wasEverNeeded || node.hasEnded || !node.isListedByParent
  }

  /// A leaked coordinator's screens are taken to be held by it, and are not counted again.
  private func isLeaked(_ record: ScreenRecord) -> Bool {
    record.screen != nil && record.owner.map(isLeaked) != true
  }

  package func didSettle() {
    discoverChildren()
    noteFreed()
    for node in nodes where !node.isReportedLeaked && isLeaked(node) {
      node.isReportedLeaked = true
      window?.record(.leak, "leak: \(node.name)")
    }
    for record in departed where !record.isReportedLeaked && isLeaked(record) {
      record.isReportedLeaked = true
      window?.record(.leak, "leak: \(record.typeName)")
    }
    trace.isAtRest = true
  }
}
