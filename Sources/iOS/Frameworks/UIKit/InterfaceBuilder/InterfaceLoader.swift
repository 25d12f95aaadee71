import AppKernel

/// What `init?(coder:)` is given. UIKit's own initialiser asks it to fill the object in.
final class InterfaceCoder: NSCoder {
  private let element: InterfaceElement
  private let loader: InterfaceLoader

  init(_ element: InterfaceElement, loader: InterfaceLoader) {
    self.element = element
    self.loader = loader
  }

  @MainActor func decode(_ view: UIView) { loader.decode(view, from: element) }
  @MainActor func decode(_ screen: UIViewController) { loader.decode(screen, from: element) }
}

/// Makes the objects of a scene, a cell or a xib, and then connects them.
@MainActor
final class InterfaceLoader {
  typealias Entry = (element: InterfaceElement, object: AnyObject)

  /// The screen that performs the segues.
  weak var screen: UIViewController?
  private(set) var made: [Entry] = []
  /// What was made before, as a screen is before its view.
  private let earlier: [Entry]

  init(for screen: UIViewController? = nil, after earlier: [Entry] = []) {
    self.screen = screen
    self.earlier = earlier
  }

  @discardableResult
  func add<Object: AnyObject>(_ object: Object, for element: InterfaceElement) -> Object {
    made.append((element, object))
    return object
  }

  /// As on iOS, a class that the app lacks gives way to UIKit's own.
  func customClass<Base>(of element: InterfaceElement, as base: Base.Type) -> Base? {
    element["customClass"].flatMap { programClass(named: $0, as: base) }
  }

  /// Something beside the views, such as a gesture recogniser or an object of the app's.
  func makeTopLevelObject(_ element: InterfaceElement) -> AnyObject? {
    switch element.name {
    case "placeholder", "exit": return nil
    case "barButtonItem": return makeBarItem(element)
    case let name where name.hasSuffix("Controller"):
      // A xib's screen comes with its view, where a storyboard's loads it later.
      let screen = Self.makeScreen(element)
      screen?.loadViewIfNeeded()
      return screen
    case "customObject":
      return add(
        (customClass(of: element, as: NSObject.Type.self) ?? NSObject.self).makeObject(),
        for: element)
    case let name where name.hasSuffix("GestureRecognizer"):
      let type = programClass(named: element.uiKitName, as: NSObject.Type.self)
      return add((type ?? UIGestureRecognizer.self).makeObject(), for: element)
    default: return makeView(element)
    }
  }

  /// Makes each connection that has an end among the new objects, and wakes those.
  func connect() {
    func index(_ entries: [Entry]) -> [String: AnyObject] {
      Dictionary(entries.map { ($0.element["id"] ?? "", $0.object) }) { $1 }
    }
    let new = index(made)
    let all = index(earlier + made)
    for (element, object) in made {
      autorelease(object)
      setInspectables(of: object, from: element)
    }
    var embeds: [(segue: InterfaceElement, container: UIView?)] = []
    for (element, object) in made + earlier {
      let isNew = new[element["id"] ?? ""] != nil
      var collections: [String: [AnyObject]] = [:]
      for link in element.list("connections") {
        let id = link["destination"] ?? ""
        guard isNew || new[id] != nil else { continue }
        switch (link.name, all[id]) {
        case ("outlet", let value?): set(link["property"] ?? "", of: object, to: value, in: link)
        case ("outletCollection", let value?):
          collections[link["property"] ?? "", default: []].append(value)
        case ("action", let target) where target != nil || link.leadsToFirstResponder:
          let selector = Selector(link["selector"] ?? "")
          let action = UIAction(
            target: target, action: selector, origin: ", which \(link.fileName) names")
          attach(action, to: object, by: link)
        case ("segue", _) where isNew && link["kind"] == "embed":
          embeds.append((link, object as? UIView))
        case ("segue", _) where isNew: attachSegue(link, to: object)
        default: break
        }
      }
      for (name, values) in collections.sorted(by: { $0.key < $1.key }) {
        set(name, of: object, to: values, in: element)
      }
    }
    for case (_, let object as UIResponder) in made where object !== screen {
      object.awakeFromNib()
    }
    for (segue, container) in embeds
    where screen?.shouldPerformSegue(withIdentifier: segue["identifier"] ?? "", sender: screen)
      == true
    {
      screen?.performSegue(segue, sender: screen, container: container)
    }
  }

  private func attach(_ action: UIAction?, to object: AnyObject, by link: InterfaceElement) {
    guard let action else { return }
    switch object {
    case let control as UIControl:
      let events: [String: UIControl.Event] = [
        "touchUpInside": .touchUpInside, "touchDown": .touchDown, "valueChanged": .valueChanged,
        "primaryActionTriggered": .primaryActionTriggered, "editingChanged": .editingChanged,
        "editingDidBegin": .editingDidBegin, "editingDidEnd": .editingDidEnd,
        "editingDidEndOnExit": .editingDidEndOnExit,
      ]
      control.addAction(action, for: events[link["eventType"] ?? "primaryActionTriggered"] ?? [])
    case let item as UIBarButtonItem: item.otherActions.append(action)
    case let recognizer as UIGestureRecognizer: recognizer.actions.append(action)
    case let cell as UITableViewCell where link["trigger"] == "accessoryAction":
      cell.accessorySegue = action
    case let cell as UIListItemView: cell.selectionSegue = action
    default: break
    }
  }

  private func attachSegue(_ segue: InterfaceElement, to object: AnyObject) {

    let action = UIAction { [weak screen] action in
      let isAllowed = screen?.shouldPerformSegue(
        withIdentifier: segue["identifier"] ?? "", sender: action.sender)
      if isAllowed == true { screen?.performSegue(segue, sender: action.sender) }
    }
    attach(action, to: object, by: segue)
  }

  private func set(
    _ name: String, of object: AnyObject, to value: Any, in element: InterfaceElement
  ) {
    let setter = method(name + "=", of: object)
    guard (setter?([value]) ?? setOwnOutlet(name, of: object, to: value)) as? Bool != true else {
      return
    }
    let problem =
      setter == nil
      ? "has no outlet \(name), which \(element.fileName) names"
      : "cannot take the \(type(of: value)) that \(element.fileName) gives its outlet \(name)"
    let message = "\(className(of: object)) \(problem), so iOS would crash"
    reportMisuse(message, beforeALikelyTrap: true)
  }

  /// The outlets that UIKit's own classes have.
  private func setOwnOutlet(_ name: String, of object: AnyObject, to value: Any) -> Bool {
    func assign<Value>(to property: inout Value?) { property = value as? Value }
    switch (name, object) {
    case ("view", let screen as UIViewController): screen.view = value as? UIView
    case ("dataSource", let table as UITableView): assign(to: &table.dataSource)
    case ("dataSource", let list as UICollectionView): assign(to: &list.dataSource)
    case ("dataSource", let picker as UIPickerView): assign(to: &picker.dataSource)
    case ("delegate", let table as UITableView): assign(to: &table.delegate)
    case ("delegate", let list as UICollectionView): assign(to: &list.delegate)
    case ("delegate", let picker as UIPickerView): assign(to: &picker.delegate)
    case ("delegate", let field as UITextField): assign(to: &field.delegate)
    case ("delegate", let text as UITextView): assign(to: &text.delegate)
    case ("delegate", let bar as UISearchBar): assign(to: &bar.delegate)
    case ("delegate", let stack as UINavigationController): assign(to: &stack.delegate)
    case ("delegate", let tabs as UITabBarController): assign(to: &tabs.delegate)
    case ("delegate", let recognizer as UIGestureRecognizer): assign(to: &recognizer.delegate)
    case ("gestureRecognizers", let view as UIView):
      (value as? [UIGestureRecognizer])?.forEach(view.addGestureRecognizer)
    case ("delegate", is UIView), ("prefetchDataSource", is UIView): break
    default: return false
    }
    return true
  }

  /// Any that the app's class does not declare is one of UIKit's looks.
  private func setInspectables(of object: AnyObject, from element: InterfaceElement) {
    for attribute in element.list("userDefinedRuntimeAttributes") {
      guard let setter = method("\(attribute["keyPath"] ?? "")=", of: object) else { continue }
      let number = attribute.child(key: "value")?.number("value") ?? 0
      let candidates: [Any?] =
        switch attribute["type"] {
        case "string": [attribute.string("value")]
        case "boolean": [attribute.flag("value")]
        case "number": [number, CGFloat(number), Float(number), Int(number)]
        case "image": [attribute.image("value")]
        default: []
        }
      _ = candidates.first { setter([$0]) as? Bool == true }
    }
  }
}

extension InterfaceElement {
  var uiKitName: String { "UI" + name.prefix(1).uppercased() + name.dropFirst() }

  fileprivate var leadsToFirstResponder: Bool {
    sequence(first: self, next: \.parent).first { $0.name == "objects" }?.children.contains {
      $0["id"] == self["destination"] && $0["placeholderIdentifier"] == "IBFirstResponder"
    } == true
  }
}
