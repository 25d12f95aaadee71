import CoordinatorKit
import ShopScreens

/// The parent in six ways to own a child. The first three have real bugs.
final class LabCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController: NavigationController

  private weak var list: LifetimesViewController?

  init(_ navigationController: NavigationController) {
    self.navigationController = navigationController
  }

  func start() {
    let ways = [
      ("Forgotten", "is never removed", LabCoordinator.forgotten),
      ("Retain Cycle", "holds itself", LabCoordinator.retainCycle),
      ("Did Disappear", "goes too early", LabCoordinator.didDisappear),
      ("Did Show", "asks the delegate", LabCoordinator.didShow),
      ("Screen Owned", "lives in its screen", LabCoordinator.screenOwned),
      ("Automatic", "leaves it to the kit", LabCoordinator.automatic),
    ]
    let screen = LifetimesViewController.instantiate(from: storyboard)
    screen.ways = ways.map { ($0.0, $0.1) }
    screen.onSelect = { [weak self] row in
      guard let self else { return }
      list?.report("")
      ways[row].2(self)()
    }
    navigationController.delegate = self
    push(screen)
    list = screen
  }

  private func forgotten() {
    let child = ForgottenCoordinator(navigationController)
    childCoordinators.append(child)  // The bug: nothing ever removes it.
    child.start()
  }

  private func retainCycle() {
    start(RetainCycleCoordinator()) { [weak self] _ in
      self?.list?.report("Retain Cycle reported back.")
    }
  }

  private func didDisappear() {
    let child = DidDisappearCoordinator(navigationController)
    child.parent = self
    childCoordinators.append(child)
    child.start()
  }

  private func didShow() {
    let child = DidShowCoordinator(navigationController)
    childCoordinators.append(child)
    child.start()
  }

  private func screenOwned() {
    let child = ScreenOwnedCoordinator(navigationController)
    child.onFinish = { [weak self] in
      self?.list?.report("Screen Owned reported back.")
    }
    child.start()
  }

  private func automatic() {
    start(AutomaticCoordinator()) { [weak self] _ in
      self?.list?.report("Automatic reported back.")
    }
  }

  func childDidFinish(_ child: any Coordinator) {
    childCoordinators.removeAll { $0 === child }
  }
}

extension LabCoordinator: NavigationControllerDelegate {
  func navigationController(
    _ navigationController: NavigationController,
    didShow viewController: ViewController, animated: Bool
  ) {
    // A pop to root takes several screens at once, so look at them all.
    for popped in navigationController.poppedViewControllers {
      if popped is BuyViewController,
        let child = popped.owner as? DidShowCoordinator
      {
        childDidFinish(child)
      }
    }
  }
}
