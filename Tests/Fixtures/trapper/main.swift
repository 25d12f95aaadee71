// An app with a button that traps, to test that the terminal is put right even then.
import UsherKit

final class TrappingCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController = NavigationController()

  func start() {
    let button = Button("Trap") { fatalError("this message must be readable") }
    push(ViewController(title: "Trapper", views: [button]))
  }
}

await App(name: "trapper") { TrappingCoordinator() }.run()
