import CoordinatorKit

/// Stores what the protocol can only ask for, so a subclass need not.
class BaseCoordinator: Coordinator, HavingAStack {
  var childCoordinators: [any Coordinator] = []
  let navigationController: NavigationController

  init(_ navigationController: NavigationController) {
    self.navigationController = navigationController
  }

  func start() {}
}
