import ScreenKit

/// Follows the coordinators and screens of one window, through weak references only.
@MainActor
package final class Tracker: WindowObserver {
  package var trace: Trace = Trace()
  /// In order of creation. A freed coordinator stays while it has orphans.
  package private(set) var nodes: [Node] = []
  package private(set) var root: Node?

  private(set) weak var window: Window?
  var placed: [ObjectIdentifier: ScreenRecord] = [:]
  /// Screens that have left the window, until they are freed.
  var departed: [ScreenRecord] = []
  private var index: [ObjectIdentifier: Node] = [:]
  private var lastSerial: Int = 0

  package init(watching window: Window) {
    self.window = window
    window.observer = self
  }

  /// Gives the window to the app's first coordinator, and starts it.
  package func start(root coordinator: any Coordinator) {
    coordinator.navigationController.window = window
    let node = node(for: coordinator)
    root = node
    reportStart(of: node, at: nil)
    coordinator.start()
    if window?.rootViewController == nil {
      window?.rootViewController = coordinator.navigationController
    }
  }

  /// Ends whatever is still running, so that no task is left waiting for it.
  package func endAll() { end(nodes.compactMap(\.coordinator)) }

  func nextSerial() -> Int {
    lastSerial += 1
    return lastSerial
  }

  func node(for coordinator: any Coordinator) -> Node {
    if let node = knownNode(for: coordinator) { return node }
    let node = Node(coordinator, serial: nextSerial())
    nodes.append(node)
    index[node.identity] = node
    return node
  }

  func isRunning(_ coordinator: any Coordinator) -> Bool {
    guard let node = knownNode(for: coordinator) else { return false }
    return node === root || (!node.hasEnded && node.isListedByParent)
  }

  func didStart(_ child: any Coordinator, under parent: any Coordinator, at site: CallSite) {
    let parentNode = node(for: parent)
    // A parent that was started by hand may show nothing itself, and be first seen here.
    introduce(parentNode, over: nil)
    let node = node(for: child)
    link(node, to: parentNode)
    node.hasEnded = false
    node.endsWithItsScreens = child is any AnyFlow
    reportStart(of: node, at: site)
    window?.setNeedsSettling()
  }

  func didComplete(_ name: String, isFinished: Bool, at site: CallSite?) {
    let outcome = isFinished ? "finished" : "cancelled"
    trace.append(Trace.Completion(coordinator: name, outcome: outcome))
    window?.record(isFinished ? .finished : .cancelled, "\(name) \(outcome)", at: site)
  }

  /// Finds the children that were appended to `childCoordinators` by hand.
  func discoverChildren() {
    var position = 0
    while position < nodes.count {
      let parent = nodes[position]
      position += 1
      for child in parent.coordinator?.childCoordinators ?? [] {
        let node = node(for: child)
        guard node.parent == nil || node.isParentGuessed else { continue }
        link(node, to: parent)
        if (child as? any AnyFlow)?.hasStarted == false {
          let advice = "start it with start(_:completion:), and do not append it yourself"
          window?.record(.misuse, "\(node.name) has no stack to push on: \(advice)")
        }
      }
    }
  }

  /// Notes the coordinators that have been freed since the last look, and forgets them.
  func noteFreed() {
    var hasNews = false
    for node in nodes.reversed() where node.coordinator == nil && !node.isReportedFreed {
      node.isReportedFreed = true
      if index[node.identity] === node { index[node.identity] = nil }
      trace.append(TraceEvent(.freed, "deinit \(node.name)"))
      if node.placedScreens > 0 {
        trace.append(TraceEvent(.leak, "orphans: \(node.name) left its screens behind"))
      }
      hasNews = true
    }
    if hasNews || !departed.isEmpty {
      nodes.removeAll { $0.isReportedFreed && $0.placedScreens == 0 }
    }
    departed.removeAll { $0.screen == nil }
  }

  package func hasGone(_ responder: any Responder) -> Bool {
    if let screen = responder as? ViewController { return !screen.isPlaced }
    if responder is View { return responder.next.map(hasGone) ?? true }
    return knownNode(for: responder)?.hasEnded ?? false
  }

  package func record(_ event: TraceEvent) { trace.append(event) }

  func knownNode(for responder: any Responder) -> Node? {
    // An address can be used again, so the node has to be checked against the object.
    index[ObjectIdentifier(responder)].flatMap { $0.coordinator === responder ? $0 : nil }
  }

  private func link(_ node: Node, to parent: Node) {
    guard node !== root, !parent.lineage.contains(where: { $0 === node }) else { return }
    node.parent = parent
    node.isParentGuessed = false
  }

  /// Finds the parent of a coordinator that was started by hand. If nobody has claimed it, it is
  /// shown under whoever owns the screen below its own.
  func introduce(_ node: Node, over below: @autoclosure () -> ViewController?) {
    guard !node.isReportedStarted else { return }
    discoverChildren()
    if node.parent == nil, let parent = below().flatMap(owner(of:)) ?? root {
      link(node, to: parent)
      node.isParentGuessed = true
    }
    reportStart(of: node, at: nil)
  }

  private func reportStart(of node: Node, at site: CallSite?) {
    node.isReportedStarted = true
    let parent = node.isParentGuessed ? nil : node.parent.map { " by \($0.shortName)" }
    window?.record(.start, "\(node.name) started\(parent ?? "")", at: site)
  }
}
