// An app whose stack can grow without end, which the shop's cannot.
import UsherKit

final class StackingCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController = NavigationController()

  func start() { show(level: 0) }

  private func show(level: Int) {
    let deeper = Button("Deeper") { [weak self] in self?.show(level: level + 1) }
    push(ViewController(title: "Level \(level)", views: [deeper]))
  }
}

await App(name: "stacker") { StackingCoordinator() }.run()
