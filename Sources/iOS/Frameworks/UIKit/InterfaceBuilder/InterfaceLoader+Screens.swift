import AppKernel

extension InterfaceLoader {
  /// Makes a scene's screen, and all of the scene but its view.
  static func makeScreen(
    _ element: InterfaceElement, creator: ((NSCoder) -> UIViewController?)? = nil
  ) -> UIViewController? {
    guard element.name != "viewControllerPlaceholder" else {
      let name = element["storyboardName"] ?? String(element.fileName.dropLast(".storyboard".count))
      return UIStoryboard(name: name, bundle: nil).make(
        element["referencedIdentifier"], creator: creator)
    }
    let loader = InterfaceLoader()
    let type =
      loader.customClass(of: element, as: UIViewController.Type.self)
      ?? programClass(named: element.uiKitName, as: UIViewController.Type.self)
      ?? UIViewController.self
    if let name = element["customClass"],
      programClass(named: name, as: UIViewController.Type.self) == nil
    {
      reportMisuse(
        "\(element.fileName) names the class \(name), which the app lacks", beforeALikelyTrap: true)
    }
    let coder = InterfaceCoder(element, loader: loader)
    guard let screen = creator?(coder) ?? type.init(coder: coder) else { return nil }
    let others = element.parent?.children.filter { !$0.name.hasSuffix("Controller") } ?? []
    for other in others { _ = loader.makeTopLevelObject(other) }
    screen.scene = (element, loader.made.filter { $0.object !== screen })
    loader.connect()
    screen.awakeFromNib()
    return screen
  }

  func decode(_ screen: UIViewController, from element: InterfaceElement) {
    self.screen = add(screen, for: element)
    screen.scene = (element, [])
    screen.storyboard = UIStoryboard(
      name: String(element.fileName.dropLast(".storyboard".count)), bundle: nil)
    screen.title = element["title"]
    screen.restorationIdentifier =
      element.flag("useStoryboardIdentifierAsRestorationIdentifier") == true
      ? element["storyboardIdentifier"] : element["restorationIdentifier"]
    screen.hidesBottomBarWhenPushed = element.flag("hidesBottomBarWhenPushed") ?? false
    screen.modalPresentationStyle = element.presentationStyle ?? .automatic
    let tools = element.list("toolbarItems")
    screen.toolbarItems = tools.isEmpty ? nil : tools.map(makeBarItem)
    if let item = element.child(key: "navigationItem") { decode(screen.navigationItem, from: item) }
    if let item = element.child(key: "tabBarItem") { screen.tabBarItem = makeTabItem(item) }
    if let stack = screen as? UINavigationController {
      stack.isNavigationBarHidden = element.flag("navigationBarHidden") ?? false
      stack.isToolbarHidden = element.flag("toolbarHidden") ?? true
    }
    let children = element.list("connections").filter { $0["kind"] == "relationship" }
      .compactMap { $0.destination.flatMap { Self.makeScreen($0) } }
    guard !children.isEmpty else { return }
    switch screen {
    case let stack as UINavigationController: stack.viewControllers = children
    case let tabs as UITabBarController: tabs.viewControllers = children
    case let split as UISplitViewController: split.viewControllers = children
    default: break
    }
  }

  @discardableResult
  func decode(_ item: UINavigationItem, from element: InterfaceElement) -> UINavigationItem {
    func buttons(_ key: String) -> [UIBarButtonItem]? {
      let all = (element.list(key + "s") + [element.child(key: key)].compactMap(\.self))
      return all.isEmpty ? nil : all.map(makeBarItem)
    }
    item.title = element["title"] ?? item.title
    item.leftItemsSupplementBackButton = element.flag("leftItemsSupplementBackButton") ?? false
    item.leftBarButtonItems = buttons("leftBarButtonItem")
    item.rightBarButtonItems = buttons("rightBarButtonItem")
    item.titleView = element.child(key: "titleView").flatMap {
      $0.name == "nil" ? nil : makeView($0)
    }
    return add(item, for: element)
  }

  func makeBarItem(_ element: InterfaceElement) -> UIBarButtonItem {
    let item =
      element["systemItem"].flatMap(UIBarButtonItem.SystemItem.init).map {
        UIBarButtonItem(systemItem: $0)
      } ?? UIBarButtonItem()
    item.title = element["title"]
    item.image = element.image("image")
    item.tag = element.integer("tag") ?? 0
    item.isEnabled = element.flag("enabled") ?? true
    item.customView = element.child(key: "customView").flatMap(makeView)
    return add(item, for: element)
  }

  private func makeTabItem(_ element: InterfaceElement) -> UITabBarItem {
    let tag = element.integer("tag") ?? 0
    let item =
      element["systemItem"].flatMap(UITabBarItem.SystemItem.init).map {
        UITabBarItem(tabBarSystemItem: $0, tag: tag)
      }
      ?? UITabBarItem(title: element["title"], image: element.image("image"), tag: tag)
    return add(item, for: element)
  }
}

extension InterfaceElement {
  var destination: InterfaceElement? { document.screens.first { $0["id"] == self["destination"] } }

  /// A storyboard's screens, and its references to others.
  var screens: [InterfaceElement] {
    list("scenes").flatMap { $0.list("objects") }.filter { $0["sceneMemberID"] == "viewController" }
  }

  var presentationStyle: UIModalPresentationStyle? {
    let styles: [String: UIModalPresentationStyle] = [
      "fullScreen": .fullScreen, "pageSheet": .pageSheet, "formSheet": .formSheet,
      "currentContext": .currentContext, "overFullScreen": .overFullScreen,
      "overCurrentContext": .overCurrentContext,
    ]
    return styles[self["modalPresentationStyle"] ?? ""]
  }
}

extension UIViewController {
  var sceneObjects: [InterfaceLoader.Entry] {
    scene.map { $0.objects + [($0.element, self)] } ?? []
  }

  /// Loads the view of its scene, or of the xib that it names or is named for.
  func loadViewFromInterfaceFile() {
    if let element = scene?.element.child(key: "view"), element.name != "nil" {
      let loader = InterfaceLoader(for: self, after: sceneObjects)
      view = loader.makeView(element)
      return loader.connect()
    }
    guard let files = AppManifest.main?.interfaceFiles else { return }
    let own = String(className(of: self).prefix { $0 != "<" })
    let short = own.hasSuffix("ViewController") ? String(own.dropLast("Controller".count)) : own
    guard let name = nibName ?? [short, own].first(where: { files[$0 + ".xib"] != nil }) else {
      return
    }
    UINib(nibName: name, bundle: nil).instantiate(withOwner: self)
    guard viewIfLoaded == nil, files[name + ".xib"] != nil else { return }
    reportMisuse(
      "\(own) loaded \(name).xib, whose view outlet is not set, so iOS would crash",
      beforeALikelyTrap: true)
  }
}
