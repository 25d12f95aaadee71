import AppKernel

/// Among a screen's own views, it shows its items as buttons.
@preconcurrency @MainActor
open class UIToolbar: UIBarLooks {
  open var items: [UIBarButtonItem]?

  open func setItems(_ items: [UIBarButtonItem]?, animated: Bool) { self.items = items }

  override class func makeHostedView() -> View { StackView(axis: .horizontal) }

  override func arrangeHostedViews() {
    (hostedView as? StackView)?.show(items?.compactMap(\.button) ?? [])
  }
}

/// Among a screen's own views, it shows its top item's buttons.
@preconcurrency @MainActor
open class UINavigationBar: UINavigationBarLooks {
  weak var stack: UINavigationController?
  private var ownItems: [UINavigationItem]?

  open var items: [UINavigationItem]? {
    get { stack?.children.map(\.navigationItem) ?? ownItems }
    set { ownItems = newValue }
  }
  open var backItem: UINavigationItem? { items?.dropLast().last }

  open var topItem: UINavigationItem? { items?.last }

  open func setItems(_ items: [UINavigationItem]?, animated: Bool) { self.items = items }

  override class func makeHostedView() -> View { StackView(axis: .horizontal) }

  override func arrangeHostedViews() {
    let all = (topItem?.leftBarButtonItems ?? []) + (topItem?.rightBarButtonItems ?? []).reversed()
    (hostedView as? StackView)?.show(all.compactMap(\.button))
  }
}

@preconcurrency @MainActor
open class UITabBar: UITabBarLooks {
  public internal(set) var items: [UITabBarItem]?
  public internal(set) var selectedItem: UITabBarItem?
}
