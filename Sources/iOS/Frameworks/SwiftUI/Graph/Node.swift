import AppKernel
import FrameworkSupport

/// One identity of one view. It holds the view's state, and is freed with that when the identity ends.
@MainActor
final class Node: ReferenceHolder {
  private struct Key: Hashable {
    let id: AnyHashable
    let type: ObjectIdentifier
  }

  private final class Hidden: ReferenceHolder {
    var view: any View
    /// Each says whether something that the body has read of its environment is different in another.
    var environmentChecks: [(EnvironmentValues) -> Bool] = []

    init(_ view: any View) { self.view = view }

    var referenceLabel: ReferenceLabel? { nil }
  }

  /// The node whose body is running.
  private(set) static weak var evaluating: Node?
  private static var count: Int = 0

  /// A view is part of its parent's, unless the app's code has made it, so only those are read for leaks.
  private var readableView: (any View)?
  private let hidden: Hidden
  private(set) var children: [Node] = []
  private(set) var environment: EnvironmentValues
  private(set) weak var host: HostingView?
  /// What its property wrappers keep, in their order.
  var slots: [AnyObject] = []
  /// What a primitive keeps and does beyond its children.
  private(set) var effect: Effect?
  private(set) var isStale: Bool = false
  /// Goes up each time that its parent gives it a new view.
  private(set) var revision: Int = 0
  let serial: Int
  let depth: Int
  /// Nil for one of SwiftUI's own views.
  let appViewName: String?
  nonisolated let referenceLabel: ReferenceLabel?
  /// The nearest of the app's views, from this one outwards.
  private let ownerName: String?
  private let key: Key
  private var evaluationCount: Int = 0
  private var isFrozen: Bool = false

  init(_ child: Child, environment: EnvironmentValues, in host: HostingView?, parent: Node?) {
    let type = type(of: child.view)
    Self.count += 1
    serial = Self.count
    hidden = Hidden(child.view)
    readableView = parent?.appViewName != nil || parent?.view is any RunsAppCode ? child.view : nil

    key = Key(id: child.id, type: ObjectIdentifier(type))
    self.environment = environment
    self.host = host
    depth = (parent?.depth ?? 0) + 1
    appViewName =
      moduleName(of: type) == "SwiftUI" || isFromLibrary(type) ? nil : baseName(of: type)
    ownerName = appViewName ?? parent?.ownerName
    referenceLabel = ReferenceLabel("body", in: parent?.ownerName)
    if let appViewName {
      PhoneFrameworks.otherScreensShown.insert(appViewName)
      host?.noteNewContent()
    }
  }

  var view: any View { hidden.view }
  var primitive: (any Primitive)? { appViewName == nil ? view as? any Primitive : nil }
  var elements: [Element] { primitive?.elements(of: self) ?? childElements }
  var childElements: [Element] { children.flatMap(\.elements) }

  /// Itself and all below it, innermost first.
  var descendants: [Node] {
    var all: [Node] = []
    func add(_ node: Node) {
      for child in node.children { add(child) }
      all.append(node)
    }
    add(self)
    return all
  }

  func effect<Kind: Effect>(_ kind: Kind.Type) -> Kind {
    let kept = effect as? Kind ?? Kind(self)
    effect = kept
    return kept
  }

  /// A callback for UIKit to keep, which holds nothing of the app's.
  func callback<V: View>(_ action: @escaping @MainActor (V, Node) -> Void) -> () -> Void {
    { [weak self] in if let self, let view = view as? V { action(view, self) } }
  }

  // MARK: Updating

  func invalidate() {
    guard !isStale, !isFrozen, host != nil else { return }
    isStale = true
    UpdateQueue.add(self)
  }

  /// As on iOS, an app's view whose properties are all as they were does not run its body again.
  func update(_ new: any View, environment: EnvironmentValues) {
    guard appViewName == nil || !isSame(view, new) else { return setEnvironment(environment) }
    hidden.view = new
    readableView = readableView.map { _ in new }
    self.environment = environment
    revision += 1
    evaluate()
  }

  /// Only the bodies that read what has changed run again.
  func setEnvironment(_ new: EnvironmentValues) {
    guard !new.isIdentical(to: environment) else { return }
    environment = new
    guard !hidden.environmentChecks.contains(where: { $0(new) }) else { return evaluate() }
    let inner = primitive?.environment(within: new) ?? new
    for child in children { child.setEnvironment(inner) }
  }

  func readEnvironment<Value>(_ read: @escaping (EnvironmentValues) -> Value) -> Value {
    let value = read(environment)
    hidden.environmentChecks.append { !isSame(value, read($0)) }
    return value
  }

  func evaluate() {
    isStale = false
    evaluationCount += 1
    hidden.environmentChecks = []
    let outer = exchange(&Self.evaluating, with: self)
    let wanted = withObservationTracking {
      primitive?.children(of: self) ?? children(of: view)
    } onChange: { [weak self, evaluationCount] in
      onMainActor { [weak self] in
        if self?.evaluationCount == evaluationCount { self?.invalidate() }
      }
    }
    Self.evaluating = outer
    setChildren(wanted)
  }

  func freeze() { (isFrozen, isStale) = (true, false) }

  func tearDown() {
    for node in descendants.reversed() {
      node.effect?.tearDown()
      node.host = nil
    }
  }

  private func children(of view: some View) -> [Child] {
    let view = installed(view)
    return [Child(view.body)]
  }

  private func setChildren(_ wanted: [Child]) {
    var old = Dictionary(grouping: children.reversed(), by: \.key)
    let environment = primitive?.environment(within: environment) ?? environment
    children = wanted.map { child in
      if let node = old[Key(id: child.id, type: ObjectIdentifier(type(of: child.view)))]?.popLast()
      {
        node.update(child.view, environment: environment)
        return node
      }
      let node = Node(child, environment: environment, in: host, parent: self)
      node.evaluate()
      return node
    }
    for node in old.values.joined().sorted(by: { $0.serial < $1.serial }) { host?.remove(node) }
  }
}

/// Something that a primitive keeps between updates, and acts on once its screen is up to date.
@MainActor
class Effect {
  private(set) weak var node: Node?

  required init(_ node: Node) { self.node = node }

  func screenDidUpdate(isVisible: Bool) {}
  func tearDown() {}
}

func baseName(of type: Any.Type) -> String {
  String(_typeName(type, qualified: false).prefix { $0 != "<" })
}
