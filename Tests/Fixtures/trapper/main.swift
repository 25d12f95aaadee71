// An app with buttons that crash, to test that the terminal is put right even then.
import UsherKit

func depth(from level: Int) -> Int { level < 0 ? 0 : depth(from: level + 1) + 1 }

final class TrappingCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController = NavigationController()

  func start() {
    let trap = Button("Trap") { fatalError("this message must be readable") }
    let overflow = Button("Overflow") { print(depth(from: 0)) }
    push(ViewController(title: "Trapper", views: [trap, overflow]))
  }
}

await App(name: "trapper") { TrappingCoordinator() }.run()
