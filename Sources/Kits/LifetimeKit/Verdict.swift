import CoordinatorKit

/// Something that is alive and should not be, or a screen whose coordinator is not.
package struct Fault: Equatable {
  package let node: Node
  /// A leak's type, or an orphan's title.
  package let name: String
  /// What is wrong, as the rest of a sentence that starts with the name.
  package let reason: String
}

/// What is wrong with an app's lifetimes. It is worked out only when somebody asks.
struct Verdict {
  var leaks: [Fault] = []
  var orphans: [Fault] = []
}

extension Tracker {
  /// The types of the coordinators that are alive, in order of creation.
  package var alive: [String] { coordinators.filter { $0.object != nil }.map(\.name) }

  package var leaks: [Fault] { judged().leaks }

  package var orphans: [Fault] { judged().orphans }

  /// The coordinators that are alive, and those that have left orphans, in order of creation.
  package var nodes: [Node] {
    Set(orphans.compactMap(\.node.parent) + coordinators).sorted { $0.serial < $1.serial }
  }

  private func judged() -> Verdict {
    sweep()
    if let verdict { return verdict }
    let fresh = Verdict(leaks: findLeaks(), orphans: findOrphans())
    for leak in fresh.leaks where leak.node.news != .leak {
      leak.node.news = .leak
      trace.amend(TraceEvent(.leak, "leak: \(leak.name)"))
    }
    verdict = fresh
    return fresh
  }

  private func findLeaks() -> [Fault] {
    var needed: Set<Node> = []
    let waiting = window?.waitingCoordinators.map(node(for:)) ?? []
    for screen in placed.values + waiting {
      for node in screen.lineage { guard needed.insert(node).inserted else { break } }
    }
    let leaked = coordinators.filter { node in
      node.parent != nil && !needed.contains(node)
        && (node.hasHadScreens || (node.object as? any Responder)?.hasGone == true)
    }
    let coordinators = leaked.map { node in
      let parent = node.parent?.object as? any Coordinator
      let holder =
        parent?.childCoordinators.contains { $0 === node.object } == true
        ? "\(node.parent?.name ?? "") never removed it" : "a strong reference still holds it"
      return Fault(node: node, name: node.name, reason: "has no screens, but \(holder)")
    }
    // A leaked coordinator's screens are taken to be held by it, and are not counted again.
    let screens = departed.values.filter { $0.parent.map(leaked.contains) != true }.map { node in
      Fault(
        node: node, name: node.name, reason: "was removed, but a strong reference still holds it")
    }
    return (coordinators + screens).sorted { $0.node.serial < $1.node.serial }
  }

  private func findOrphans() -> [Fault] {
    placed.values.compactMap { node in
      guard let owner = node.parent, owner.object == nil else { return nil }
      let title = (node.object as? ViewController)?.title ?? ""
      return Fault(node: node, name: title, reason: "is on a stack, but \(owner.name) was freed")
    }.sorted { $0.node.serial < $1.node.serial }
  }
}
