import UIKit

final class MainCoordinator: NSObject, Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController = UINavigationController()

  func start() {
    navigationController.delegate = self
    let home = HomeViewController.instantiate()
    home.coordinator = self
    navigationController.pushViewController(home, animated: false)
  }

  func buy(withOwnBackButton: Bool) {
    let child = BuyCoordinator(navigationController)
    childCoordinators.append(child)
    child.start()
    if withOwnBackButton { child.replaceBackButton() }
  }
}

extension MainCoordinator: UINavigationControllerDelegate {
  func navigationController(
    _ stack: UINavigationController,
    didShow viewController: UIViewController, animated: Bool
  ) {
    let transition = stack.transitionCoordinator
    guard let from = transition?.viewController(forKey: .from),
      !stack.viewControllers.contains(from),  // Or it was a push.
      let buy = from as? BuyViewController
    else { return }
    childCoordinators.removeAll { $0 === buy.coordinator }
  }
}

final class BuyCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController: UINavigationController

  init(_ navigationController: UINavigationController) {
    self.navigationController = navigationController
  }

  func start() {
    let buy = BuyViewController.instantiate()
    buy.coordinator = self
    navigationController.pushViewController(buy, animated: true)
  }

  func replaceBackButton() {
    let leave = UIAction(title: "Leave") { [weak self] _ in
      self?.navigationController.popViewController(animated: true)
    }
    let item = navigationController.topViewController?.navigationItem
    item?.leftBarButtonItem = UIBarButtonItem(primaryAction: leave)
  }
}
