import UIKit

@MainActor
protocol Coordinator: AnyObject {
  var childCoordinators: [any Coordinator] { get set }
  var navigationController: UINavigationController { get }

  func start()
}

@MainActor
protocol Storyboarded: UIViewController {}

extension Storyboarded {
  /// The scene's storyboard ID must be the name of its class.
  static func instantiate() -> Self {
    UIStoryboard(name: "Main", bundle: nil)
      .instantiateViewController(identifier: String(describing: self))
  }
}

final class SceneDelegate: UIResponder, UIWindowSceneDelegate {
  var window: UIWindow?
  var coordinator: MainCoordinator?  // Nothing else keeps it alive.

  func scene(
    _ scene: UIScene, willConnectTo session: UISceneSession,
    options connectionOptions: UIScene.ConnectionOptions
  ) {
    guard let scene = scene as? UIWindowScene else { return }
    coordinator = MainCoordinator()
    coordinator?.start()
    window = UIWindow(windowScene: scene)
    window?.rootViewController = coordinator?.navigationController
    window?.makeKeyAndVisible()
  }
}
