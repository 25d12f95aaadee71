import CoordinatorKit

/// The role of a parent.
@MainActor protocol HavingChildren: AnyObject {
  var childCoordinators: [any Coordinator] { get set }
}

/// The role of one that pushes.
@MainActor protocol HavingAStack: AnyObject {
  var navigationController: NavigationController { get }
}

extension HavingChildren {
  func childDidFinish(_ child: any Coordinator) {
    childCoordinators.removeAll { $0 === child }
  }
}

extension HavingAStack {
  func goBack(file: String = #fileID, line: Int = #line) {
    navigationController.popViewController(file: file, line: line)
  }
}
