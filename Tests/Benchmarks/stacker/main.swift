// An app that can grow without end, which the shop cannot: in screens, in flows or in buttons.
import UsherKit

@MainActor
func level(_ number: Int, deeper: @escaping () -> Void) -> ViewController {
  ViewController(
    title: "Level \(number)", views: [Button("Deeper", onPress: deeper), Button("Stay")])
}

final class NestingFlow: FlowCoordinator<Void> {
  private let depth: Int

  init(depth: Int) { self.depth = depth }

  override func start() {
    push(level(depth) { [weak self, depth] in self?.start(NestingFlow(depth: depth + 1)) { _ in } })
  }
}

final class StackingCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController: NavigationController = NavigationController()

  func start() { show(level: 0) }

  func showButtons(_ count: Int) {
    let buttons = (1...count).map { Button("Button \($0)") { [weak self] in self?.show(level: 1) } }
    push(ViewController(title: "Buttons", views: buttons))
  }

  private func show(level number: Int) {
    push(level(number) { [weak self] in self?.show(level: number + 1) })
  }
}

final class StackerDelegate: AppDelegate {
  private let root: StackingCoordinator = StackingCoordinator()

  var rootCoordinator: any Coordinator { root }

  /// `flows`, or a number of buttons.
  func open(_ link: String) -> Bool {
    if link == "flows" {
      root.start(NestingFlow(depth: 1)) { _ in }
    } else if let count = Int(link), count > 0 {
      root.showButtons(count)
    } else {
      return false
    }
    return true
  }
}

await App(name: "stacker") { (_: String) in StackerDelegate() }.run()
