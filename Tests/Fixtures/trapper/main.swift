// An app that does what the shop never does: it crashes, and it navigates with no key pressed.
import UsherKit

func depth(from level: Int) -> Int { level < 0 ? 0 : depth(from: level + 1) + 1 }

final class TrappingCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController = NavigationController()

  func start() {
    let trap = Button("Trap") { fatalError("this message must be readable") }
    let overflow = Button("Overflow") { print(depth(from: 0)) }
    let later = Button("Later") { [weak self] in Task { await self?.pushLater() } }
    push(ViewController(title: "Trapper", views: [trap, overflow, later]))
  }

  private func pushLater() async {
    try? await Task.sleep(for: .milliseconds(50))
    let label = Label()
    push(ViewController(title: "", views: [label]))
    // A change that is no navigation, and asks for no frame.
    try? await Task.sleep(for: .milliseconds(50))
    label.text = "Unprompted"
  }
}

await App(name: "trapper") { TrappingCoordinator() }.run()
