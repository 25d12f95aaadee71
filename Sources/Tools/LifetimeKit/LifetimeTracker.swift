import CoordinatorKit

/// Follows the coordinators and screens of one window, through weak references only. The tree of
/// coordinators is CoordinatorKit's. This adds the owners and parents that the app did not declare.
@MainActor
package final class LifetimeTracker: WindowObserver {

  package var trace: Trace = Trace()
  /// What the app hangs from, such as its delegate. Whatever these hold has a reason to be alive.
  package var roots: () -> [AnyObject] = { [] }
  /// Told of each event as it is recorded, in the middle of the key that caused it.
  package var onRecord: ((TraceEvent) -> Void)?

  /// The types that the user has said are meant to stay.
  package var acceptedTypes: Set<String> = [] { didSet { cachedVerdict = nil } }

  let rules: ObjectRules
  /// What the screens and coordinators that have left were holding.
  var models: [HeldModels] = []
  private(set) weak var window: Window?
  /// In order of creation.
  private(set) var coordinators: [Lifetime] = []
  /// The screens that are in the window.
  private(set) var placed: [ObjectIdentifier: Lifetime] = [:]
  /// The screens that have left it, until they are freed.
  private(set) var removed: [ObjectIdentifier: Lifetime] = [:]
  /// The titles of the screens that have been in the window with no owner to be found.
  private(set) var titlesWithNoOwner: [String] = []
  /// The last verdict, while nothing has happened that could change it.
  var cachedVerdict: Verdict?

  /// The misuse that code which was left out could have caused.
  var excusedMisuse: [String: [String]] = [:]

  /// The objects that came with a screen, and have no other tie to it.
  var companions: Companions = Companions()
  /// The types of all the screens that have been in the window.
  package var screenTypes: Set<String> {
    placedTypes.union(rules.framework?.otherScreensShown ?? [])
  }

  private var placedTypes: Set<String> = []

  private let tree: CoordinatorTree
  /// The screens in containers that have yet to join the window.
  private var offscreen: [ObjectIdentifier: Lifetime] = [:]
  /// The screens that this event has placed, and found no owner for.
  private var newWithNoOwner: [Lifetime] = []
  private var lifetimesByNode: [ObjectIdentifier: Lifetime] = [:]
  /// The screens that this event has placed or removed.
  private var moved: [Lifetime] = []
  private var lastSerial: Int = 0

  package init(watching window: Window, rules: ObjectRules) {
    self.window = window
    self.rules = rules
    tree = window.coordinators
    window.observer = self
    tree.onAttach = { [weak self] node, isGuess, site in
      // A framework's own coordinator only starts the app.
      guard let object = node.object, rules.framework?.declares(type(of: object)) != true,
        let self
      else { return }
      didAttach(lifetime(ofCoordinator: object), isGuess: isGuess, at: site)
    }
  }

  /// The coordinators that are alive, and the freed ones that have left screens, oldest first.
  package var nodes: [Node] {
    let all = coordinators + placed.values.filter { $0.node?.object == nil }
    var seen: Set<ObjectIdentifier> = []
    return all.oldestFirst.compactMap(\.node).filter { seen.insert(ObjectIdentifier($0)).inserted }
  }

  package func owner(of screen: ViewController) -> Node? { placed[ObjectIdentifier(screen)]?.node }

  package func path(of coordinator: AnyObject) -> String? { rules.framework?.path(of: coordinator) }

  // MARK: WindowObserver

  package func breadcrumb(for screen: ViewController) -> String? {
    // An inferred owner stays out of a kit's screen, whose snapshots were taken without one.
    guard screen.owner != nil || screen.host != nil, let owner = owner(of: screen) else {
      return nil
    }
    // The nearest few are all that fit on a line, and the root goes without saying.
    return owner.ancestry.prefix(16)
      .filter { $0.knownParent != nil || $0 === owner || screen.host != nil }.reversed()
      .map { $0.object == nil ? "\($0.shortName) (freed)" : $0.shortName }
      .joined(separator: " › ")
  }

  package func record(_ event: TraceEvent) {
    cachedVerdict = nil
    if case .misuse(let text) = event.kind, isExcused(text, as: .other, in: &excusedMisuse) {
      return
    }
    trace.append(event)
    onRecord?(event)
  }

  package func didAddOffscreen(_ screen: ViewController) {
    guard screen.owner == nil, !screen.isContainer else { return }
    // Its coordinator may be freed before the container is shown.
    let lifetime = lifetime(ofScreen: screen)
    offscreen[ObjectIdentifier(screen)] = lifetime
    lifetime.node = inferredOwner(of: screen) ?? lifetime.node
  }

  package func didPlace(_ screen: ViewController) {
    cachedVerdict = nil
    placedTypes.insert(String(className(of: screen.appObject).prefix { $0 != "<" }))
    let declared = screen.owner as? any Coordinator
    guard !screen.isBuiltIn,
      !screen.isContainer || screen.host?.isDeclarative == true
        || declared.map({ $0.navigationController !== screen }) == true
    else { return }
    let lifetime = lifetime(ofScreen: screen)
    placed[ObjectIdentifier(screen)] = lifetime
    moved.append(lifetime)
    lifetime.embeddedChild = screen.embeddedAncestor
    lifetime.embedder = lifetime.embeddedChild?.parent
    findOwner(of: lifetime)
    if lifetime.node == nil { newWithNoOwner.append(lifetime) }
  }

  package func didRemove(_ screen: ViewController) {
    cachedVerdict = nil
    guard let lifetime = placed.removeValue(forKey: ObjectIdentifier(screen)),
      !screen.isContainer || screen.host?.isDeclarative == true
    else { return }
    removed[ObjectIdentifier(screen)] = lifetime
    moved.append(lifetime)
    lifetime.title = screen.title
    let left = sequence(first: screen, next: \.parent).first { $0.userExit != nil }
    let advice = left?.userExit.flatMap { left?.host?.adviceOnHearing(of: $0) }
    for told in [lifetime, self.lifetime(of: lifetime.node)] { told?.adviceOnHearing = advice }
    companions.noteLeaving(lifetime, advice: advice)
    noteModels(of: lifetime)
    if lifetime.node == nil, screen.host?.isDeclarative != true,
      !titlesWithNoOwner.contains(screen.displayName),
      titlesWithNoOwner.count < Trace.limit
    {
      titlesWithNoOwner.append(screen.displayName)
    }
  }

  package func contentDidChange(of screen: ViewController, removing parts: [AnyObject]) {
    for part in parts { noteModels(heldBy: [newLifetime(part)]) }
    guard let lifetime = placed[ObjectIdentifier(screen)] else { return }
    lifetime.node = nil
    moved.append(lifetime)
    newWithNoOwner.append(lifetime)
  }

  package func eventDidEnd() {
    // A screen may be given its coordinator after the push, or its closures as it loads.
    for lifetime in newWithNoOwner where lifetime.node == nil && lifetime.screen?.isPlaced == true {
      findOwner(of: lifetime)
    }
    newWithNoOwner = []
    if !trace.hasEventEnded || !moved.isEmpty {
      if rules.needsDiscovery {
        let graph = makeGraph()
        discoverCoordinators(in: graph, from: globals)
        for screen in moved { findUsedCoordinators(of: screen, in: graph) }
        findCompanions(of: moved.filter { $0.screen?.isPlaced == true }, in: graph)
      }
      countVisits(of: moved)
      moved = []
    }
    forgetFreedObjects()
    if rules.needsDiscovery { companions.noteFocus(window?.focus.control) }
    trace.hasEventEnded = true
  }

  // MARK: Records

  /// The window's root and its modals, with those of tabs that do not show.
  var outermostScreens: [ViewController] {
    window.map { $0.coveredRoots + [$0.rootViewController].compactMap(\.self) + $0.modals.all }
      ?? []
  }

  /// Read only between events, as the app may be in the middle of changing one.
  var globals: [AnyObject] { rules.framework?.globals ?? [] }

  func makeGraph(isSample: Bool = true) -> ObjectGraph {
    ObjectGraph(rules: rules, isSample: isSample, pausing: window?.scheduler) {
      [unowned self] object in
      let screen = ViewController.resolve(object).map(ObjectIdentifier.init)
      let lifetime = screen.flatMap { placed[$0] ?? removed[$0] }
      return (lifetime ?? coordinators.last { $0.object === object })?.serial
    }
  }

  func lifetime(of node: Node?) -> Lifetime? {
    node.flatMap { lifetimesByNode[ObjectIdentifier($0)] }
  }

  func lifetime(ofCoordinator object: AnyObject) -> Lifetime {
    let node = tree.node(forObject: object)
    if let known = lifetime(of: node) { return known }
    let lifetime = newLifetime(object)
    lifetime.node = node
    coordinators.append(lifetime)
    lifetimesByNode[ObjectIdentifier(node)] = lifetime
    return lifetime
  }

  func didAttach(_ coordinator: Lifetime, isGuess: Bool, at site: CallSite? = nil) {
    let parent = coordinator.node?.knownParent
    coordinator.isParentGuessed = isGuess
    if !isGuess { coordinator.hasHadOwner = true }
    if coordinator.hasHadScreens { noteScreens(of: parent) }
    guard !coordinator.isStartTraced || site != nil else { return }
    coordinator.isStartTraced = true
    let starter = isGuess ? nil : parent?.shortName
    record(TraceEvent(.start(coordinator: coordinator.name, parent: starter), at: site))
  }

  func noteScreens(of owner: Node?) {
    guard let owner else { return }
    for case let lifetime? in owner.ancestry.lazy.map(lifetime(of:)) {
      guard !lifetime.hasHadScreens else { return }
      lifetime.hasHadScreens = true
    }
  }

  /// Traces what has been freed since the last look, and forgets it.
  func forgetFreedObjects() {

    if removed.values.contains(where: { $0.object == nil }) {
      removed = removed.filter { $0.value.object != nil }
      cachedVerdict = nil
    }
    if !models.isEmpty { forgetFreedModels() }
    if !offscreen.isEmpty { offscreen = offscreen.filter { $0.value.object != nil } }
    let freed = coordinators.filter { $0.object == nil }
    guard !freed.isEmpty else { return }
    let owners = Set(placed.values.compactMap { $0.node.map(ObjectIdentifier.init) })
    for lifetime in freed.reversed() {
      record(TraceEvent(.freed(coordinator: lifetime.name)))
      guard let key = lifetime.node.map(ObjectIdentifier.init) else { continue }
      lifetimesByNode[key] = nil
      if owners.contains(key) { record(TraceEvent(.orphans(coordinator: lifetime.name))) }
    }
    coordinators.removeAll { $0.object == nil }
  }

  private func lifetime(ofScreen screen: ViewController) -> Lifetime {
    let key = ObjectIdentifier(screen)
    let known =
      placed[key] ?? removed.removeValue(forKey: key) ?? offscreen.removeValue(forKey: key)
    // An address can be used again, so the record has to be checked against the object.
    if let known, known.object === screen.appObject { return known }
    return newLifetime(screen.appObject)
  }

  func newLifetime(_ object: AnyObject, event: Int? = nil) -> Lifetime {
    lastSerial += 1
    return Lifetime(object, serial: lastSerial, event: event ?? window?.scheduler.currentEvent ?? 0)
  }
}
