import CoordinatorKit

/// Follows the coordinators and screens of one window, through weak references only.
@MainActor
package final class Tracker: WindowObserver {
  package var trace: Trace = Trace()

  private(set) weak var window: Window?
  /// In order of creation.
  private(set) var coordinators: [Node] = []
  /// The screens that are in the window.
  private(set) var placed: [ObjectIdentifier: Node] = [:]
  /// The screens that have left it, until they are freed.
  private(set) var departed: [ObjectIdentifier: Node] = [:]
  /// The last verdict, while nothing has happened that could change it.
  var verdict: Verdict?
  private var index: [ObjectIdentifier: Node] = [:]
  private var lastSerial: Int = 0
  private var changesSinceSweep: Int = 0

  package init(watching window: Window) {
    self.window = window
    window.observer = self
  }

  package func owner(of screen: ViewController) -> Node? {
    placed[ObjectIdentifier(screen)]?.parent
  }

  package func breadcrumb(for screen: ViewController) -> String? {
    guard let owner = owner(of: screen) else { return nil }
    // The nearest few are all that fit on a line, and the root goes without saying.
    return owner.lineage.prefix(16).filter { $0.parent != nil || $0 === owner }.reversed()
      .map { $0.object == nil ? "\($0.shortName) (freed)" : $0.shortName }
      .joined(separator: " › ")
  }

  package func record(_ event: TraceEvent) {
    trace.append(event)
    verdict = nil
  }

  package func didMeet(
    _ owner: AnyObject, under parent: AnyObject?, isGuess: Bool, at site: CallSite?
  ) {
    let node = node(for: owner)
    node.parent = parent.map(self.node(for:))
    if node.hasHadScreens { noteScreens(of: node.parent) }
    guard node.news == nil || site != nil else { return }
    node.news = .start
    let starter = isGuess ? nil : node.parent.map { " by \($0.shortName)" }
    record(TraceEvent(.start, "\(node.name) started\(starter ?? "")", at: site))
  }

  package func didAdopt(_ screen: ViewController) {}

  package func didPlace(_ screen: ViewController) {
    guard !screen.isContainer else { return }
    let key = ObjectIdentifier(screen)
    let known = placed[key] ?? departed.removeValue(forKey: key)
    let node = known?.object === screen ? known ?? newNode(screen) : newNode(screen)
    placed[key] = node
    node.parent = (screen.owner as? any Coordinator).map(self.node(for:))
    noteScreens(of: node.parent)
    verdict = nil
  }

  package func didRemove(_ screen: ViewController) {
    let key = ObjectIdentifier(screen)
    departed[key] = placed.removeValue(forKey: key)
    verdict = nil
  }

  package func didSettle() {
    // Less often among many, so that a key costs the same however many are alive.
    if !trace.isAtRest { changesSinceSweep += 1 }
    if changesSinceSweep * 32 >= coordinators.count + departed.count { sweep() }
    trace.isAtRest = true
  }

  /// Notes what has been freed since the last look, and forgets it.
  func sweep() {
    changesSinceSweep = 0
    for (key, node) in departed where node.object == nil {
      departed[key] = nil
      verdict = nil
    }
    guard coordinators.contains(where: { $0.object == nil }) else { return }
    let owners = Set(placed.values.compactMap(\.parent))
    for node in coordinators.reversed() where node.object == nil {
      record(TraceEvent(.freed, "deinit \(node.name)"))
      guard owners.contains(node) else { continue }
      record(TraceEvent(.leak, "orphans: \(node.name) left its screens behind"))
    }
    coordinators.removeAll { $0.object == nil }
    index = index.filter { $0.value.object != nil }
  }

  func node(for coordinator: AnyObject) -> Node {
    // An address can be used again, so the node has to be checked against the object.
    if let known = index[ObjectIdentifier(coordinator)], known.object === coordinator {
      return known
    }
    let node = newNode(coordinator)
    coordinators.append(node)
    index[ObjectIdentifier(coordinator)] = node
    return node
  }

  private func newNode(_ object: AnyObject) -> Node {
    lastSerial += 1
    return Node(object, serial: lastSerial)
  }

  private func noteScreens(of owner: Node?) {
    guard let owner else { return }
    for node in owner.lineage.prefix(while: { !$0.hasHadScreens }) { node.hasHadScreens = true }
  }
}
