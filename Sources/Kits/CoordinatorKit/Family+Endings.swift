import ScreenKit

extension Family {
  /// Ends each flow that has no screen, of its own or of a child's.
  func endAbandonedFlows() {
    let abandoned = doubtful.flatMap { $0.lineage.prefix { $0.supports == 0 }.reversed() }
    doubtful = []
    let ending = abandoned.filter { $0.phase == .running }.compactMap(\.coordinator)
    if !ending.isEmpty { end(ending) }
  }

  /// Ends coordinators with everything below them. All are marked before any completion runs, so
  /// that none can navigate on its way out. Then children complete before their parents.
  func end(
    _ coordinators: [any Coordinator], as phase: Member.Phase = .ended, at site: CallSite? = nil
  ) {
    var ending: [(coordinator: any Coordinator, member: Member, leavesWithAFlow: Bool)] = []
    func mark(_ coordinator: any Coordinator, as phase: Member.Phase, isInFlow: Bool) {
      let member = introduce(coordinator)
      guard !member.hasEnded else { return }
      member.phase = phase
      let isInFlow = isInFlow || coordinator is any AnyFlow
      for child in coordinator.childCoordinators.reversed() {
        mark(child, as: .ended, isInFlow: isInFlow)
      }
      ending.append((coordinator, member, isInFlow))
    }
    for coordinator in coordinators { mark(coordinator, as: phase, isInFlow: false) }
    // A coordinator that is managed by hand is left to manage its screens by hand too.
    removeScreens(of: ending.filter(\.leavesWithAFlow).map(\.coordinator))
    for (coordinator, member, _) in ending {
      member.parent?.coordinator?.childCoordinators.removeAll { $0 === coordinator }
      (coordinator as? any AnyFlow)?.complete(at: coordinator === coordinators.first ? site : nil)
    }
    window?.setNeedsSettling()
  }

  private func removeScreens(of leaving: [any Coordinator]) {
    let owners = Set(leaving.map { ObjectIdentifier($0) })
    func isLeaving(_ screen: ViewController) -> Bool {
      screen.owner.map { owners.contains(ObjectIdentifier($0)) } ?? false
    }
    for modal in window?.allModals.reversed() ?? [] where isLeaving(modal) {
      window?.dismiss(modal, at: nil)
    }
    for coordinator in leaving where member(for: coordinator)?.supports != 0 {
      let stack = coordinator.navigationController
      stack.removeScreens(where: isLeaving)
      if stack.viewControllers.isEmpty { window?.dismiss(stack, at: nil) }
    }
  }
}
