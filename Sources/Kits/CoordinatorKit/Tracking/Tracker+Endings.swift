import ScreenKit

extension Tracker {
  package func endAbandonedFlows() {
    discoverChildren()
    markNeeded()
    let abandoned = nodes.filter { $0.endsWithItsScreens && !$0.hasEnded && !$0.isNeeded }
    if !abandoned.isEmpty { end(abandoned.compactMap(\.coordinator)) }
  }

  /// Ends coordinators with everything below them. All are marked before any completion runs, so
  /// that none can navigate on its way out. Then children complete before their parents.
  func end(_ coordinators: [any Coordinator], at site: CallSite? = nil) {
    var ending: [any Coordinator] = []
    func mark(_ coordinator: any Coordinator) {
      let node = node(for: coordinator)
      guard !node.hasEnded else { return }
      node.hasEnded = true
      coordinator.childCoordinators.reversed().forEach(mark)
      ending.append(coordinator)
    }
    coordinators.forEach(mark)
    removeScreens(ofFlowsIn: ending)
    for coordinator in ending {
      node(for: coordinator).parent?.coordinator?.childCoordinators.removeAll { $0 === coordinator }
      (coordinator as? any AnyFlow)?.complete(at: coordinator === coordinators.first ? site : nil)
    }
    window?.setNeedsSettling()
  }

  func markNeeded() {
    for node in nodes { node.isNeeded = false }
    for node in nodes where node.placedScreens > 0 {
      for holder in node.lineage {
        if holder.isNeeded { break }
        holder.isNeeded = true
        holder.wasEverNeeded = true
      }
    }
  }

  /// A flow takes its screens with it, and its children's. A coordinator that is managed by hand
  /// is left to manage its screens by hand too.
  private func removeScreens(ofFlowsIn ending: [any Coordinator]) {
    let leaving = ending.filter { coordinator in
      node(for: coordinator).lineage.contains { $0.hasEnded && $0.coordinator is any AnyFlow }
    }
    let owners = Set(leaving.map { ObjectIdentifier($0) })
    func isLeaving(_ screen: ViewController) -> Bool {
      screen.owner.map { owners.contains(ObjectIdentifier($0)) } ?? false
    }
    for modal in window?.allModals.reversed() ?? [] where isLeaving(modal) {
      window?.dismiss(modal, at: nil)
    }
    for coordinator in leaving where node(for: coordinator).placedScreens > 0 {
      let stack = coordinator.navigationController
      stack.removeScreens(where: isLeaving)
      if stack.viewControllers.isEmpty { window?.dismiss(stack, at: nil) }
    }
  }
}
