import CoordinatorKit
import ShopModel
import ShopScreens

/// Owns the tab bar and the Home stack. The other tabs have coordinators
/// of their own.
final class MainCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController = NavigationController()
  let tabBarController = TabBarController()

  private let shop: Shop
  private weak var home: HomeViewController?
  private weak var orders: OrdersCoordinator?
  private weak var account: AccountCoordinator?

  private var stacks: [NavigationController] {
    let tabs: [(any Coordinator)?] = [self, orders, account]
    return tabs.compactMap { $0?.navigationController }
  }

  init(shop: Shop) { self.shop = shop }

  func start() {
    let screen = HomeViewController.instantiate(from: storyboard)
    screen.coordinator = self
    screen.store = shop.store
    screen.link = AppFlow.home.link
    push(screen)
    home = screen

    startOrders()
    let account = AccountCoordinator(NavigationController(), shop: shop)
    start(account)
    self.account = account
    tabBarController.viewControllers = stacks
    tabBarController.onResize = { [weak self] in self?.startOrders() }
  }

  /// A wide window gets another coordinator for the same screens.
  private func startOrders() {
    let isWide = OrdersSplitCoordinator.fits(window)
    if let orders, isWide == (orders is OrdersSplitCoordinator) { return }
    let successor =
      isWide
      ? OrdersSplitCoordinator(SplitViewController(), store: shop.store)
      : OrdersCoordinator(NavigationController(), store: shop.store)
    start(successor)
    if let orders { successor.takePlace(of: orders) }
    // The old one's stack leaves the tab bar here, and so it ends.
    orders = successor
    tabBarController.viewControllers = stacks
  }
}

extension MainCoordinator: Buying, AccountCreating, NewsShowing {
  func buy(_ product: Product) {
    start(shop.makeBuy(product)) { [weak self] outcome in
      if case .finished(let order) = outcome {
        self?.home?.lastOrder = order
      }
    }
  }

  func createAccount() {
    start(shop.makeCreateAccount()) { [shop] outcome in
      if case .finished(let account) = outcome {
        shop.store.signIn(account)
      }
    }
  }

  func showWhatsNew() {
    let screen = WhatsNewViewController.instantiate(from: storyboard)
    screen.store = shop.store
    screen.link = AppFlow.whatsNew.link
    push(screen)
  }
}

extension MainCoordinator: Storefront {
  func show(_ flow: AppFlow, keepHierarchy: Bool) {
    switch flow {
    case .home, .whatsNew, .buy:
      select(self)
      if flow == .whatsNew { showWhatsNew() }
      if case .buy(let product) = flow {
        home?.product = product
        buy(product)
      }
    case .orders, .order, .tracking:
      select(orders)
      orders?.show(flow, keepHierarchy: keepHierarchy)
    case .account, .createAccount, .profile, .feedback:
      select(account)
      account?.show(flow)
    }
  }

  func popToRoots() {
    for stack in stacks { stack.popToRootViewController() }
  }

  /// Changes tab and clears its stack. The flows that were on it end.
  private func select(_ tab: (any Coordinator)?) {
    tabBarController.selectedViewController = tab?.navigationController
    tab?.navigationController.popToRootViewController(animated: false)
  }
}
