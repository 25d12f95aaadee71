/// What waits for the end of the event's handler.
struct PendingWork {
  /// UIKit interleaves the appearance callbacks differently for each kind of change.
  enum Order {
    case stack, tab, modal
  }

  var hasChanges: Bool = false
  var order: Order = .stack
  var isAnimated: Bool = false
  var changedStacks: [NavigationController] = []
  /// Held so that no `deinit` runs in the middle of a change.
  var removed: [ViewController] = []
  var actions: [@MainActor () -> Void] = []
}

extension Window {
  private static var mostRounds: Int { 1000 }

  /// Runs `handler` as one event, and then everything that had to wait for it.
  package func perform(_ handler: () -> Void = {}) {
    guard !isHandlingEvent else { return handler() }
    isHandlingEvent = true
    jobs.collect {
      handler()
      settle()
    }
    isHandlingEvent = false
  }

  /// Moves the clock. Each timer that falls due is an event of its own.
  package func advanceClock(by time: Duration) {
    let end = clock.now + time
    while let wait = clock.timeToNextTimer, clock.now + wait <= end {
      perform { _ = clock.fireNextTimer(by: end) }
    }
    _ = clock.fireNextTimer(by: end)
  }

  package func setNeedsSettling() {
    pending.hasChanges = true
    setNeedsDisplay()
  }

  package func afterHandler(_ action: @escaping @MainActor () -> Void) {
    pending.actions.append(action)
    setNeedsSettling()
  }

  func didPlace(_ screen: ViewController) {
    setNeedsSettling()
    director?.didPlace(screen)
    observer?.didPlace(screen)
  }

  func didRemove(_ screen: ViewController) {
    pending.removed.append(screen)
    setNeedsSettling()
    for modal in allModals.reversed() where modal.presenter === screen { dismiss(modal, at: nil) }
    director?.didRemove(screen)
    observer?.didRemove(screen)
  }

  func stackDidChange(_ stack: NavigationController, transition: Transition?) {
    if !pending.changedStacks.contains(where: { $0 === stack }) {
      pending.changedStacks.append(stack)
    }
    setNeedsSettling()
    if let transition, stack.layer === topLayer, isInSelectedTab(stack) { animate(transition) }
  }

  func tabDidChange() {
    pending.order = .tab
    setNeedsSettling()
  }

  func animate(_ transition: Transition) {
    self.transition = transition
    pending.isAnimated = true
  }

  private func settle() {
    var rounds = 0
    while true {
      jobs.drain()
      // Whenever a callback navigates, the rest waits for a later round.
      if !pending.hasChanges { director?.didComeToRest() }
      if !pending.hasChanges { updateVisibleScreens() }
      jobs.drain()
      guard pending.hasChanges else { break }
      rounds += 1
      guard rounds <= Self.mostRounds else {
        record(.misuse, "navigation never comes to rest: look for callbacks that undo each other")
        break
      }
      runPendingWork()
    }
    observer?.didSettle()
  }

  private func runPendingWork() {
    let work = pending
    pending = PendingWork()
    updateAppearance(order: work.order, animated: work.isAnimated)
    for stack in work.changedStacks { stack.notifyDelegate(animated: work.isAnimated) }
    for action in work.actions { action() }
    withExtendedLifetime(work.removed) {}
  }

  private func updateVisibleScreens() {
    for screen in appeared {
      screen.updateProperties()
      // The focus does not jump back to a control that was hidden and shows again.
      if screen.chosenControl?.isHidden == true { screen.chosenControl = nil }
    }
  }

  /// The layers that are not covered: a root or a full modal, and whatever floats over it.
  var visibleLayers: [ViewController] {
    let root = rootViewController.map { [$0] } ?? []
    guard !allModals.isEmpty else { return root }
    let layers = root + modals
    return Array(layers[(layers.lastIndex { $0.floatingWidth == nil } ?? 0)...])
  }

  private func updateAppearance(order: PendingWork.Order, animated: Bool) {
    let showing = visibleLayers.flatMap(\.visibleScreens)
    let leaving = appeared.filter { old in !showing.contains { $0 === old } }
    let arriving = showing.filter { new in !appeared.contains { $0 === new } }
    appeared = showing
    for screen in arriving { screen.loadViewIfNeeded() }
    if order == .tab { for screen in arriving { screen.viewWillAppear(animated) } }
    for screen in leaving { screen.viewWillDisappear(animated) }
    if order != .tab { for screen in arriving { screen.viewWillAppear(animated) } }
    if order == .modal { for screen in arriving { screen.viewDidAppear(animated) } }
    for screen in leaving { screen.viewDidDisappear(animated) }
    if order != .modal { for screen in arriving { screen.viewDidAppear(animated) } }
  }
}
