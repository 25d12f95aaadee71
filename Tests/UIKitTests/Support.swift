import UIKit

@testable import PlaybackTesting

extension UIViewController {
  func addButton(_ title: String, action: @escaping () -> Void) {
    view.addSubview(UIButton(primaryAction: UIAction(title: title) { _ in action() }))
  }

  func titled(_ title: String) -> Self {
    self.title = title
    return self
  }
}

/// An app delegate that keeps whatever `launch` returns, as a real one keeps its first coordinator.
final class Delegate: UIResponder, UIApplicationDelegate {
  var window: UIWindow?
  private var root: AnyObject?
  private let launch: (UIWindow) -> AnyObject?

  init(launch: @escaping (UIWindow) -> AnyObject?) { self.launch = launch }

  func application(
    _ application: UIApplication,
    didFinishLaunchingWithOptions launchOptions: [UIApplication.LaunchOptionsKey: Any]?
  ) -> Bool {
    let window = UIWindow(frame: UIScreen.main.bounds)
    self.window = window
    root = launch(window)
    window.makeKeyAndVisible()
    return true
  }
}

@MainActor
func app(_ launch: @escaping (UIWindow) -> AnyObject?) -> App {
  App(name: "test", application: { Delegate(launch: launch) })
}

extension TestApp {
  static func showing(_ root: UIViewController) async throws -> TestApp {
    try await TestApp(
      app {
        $0.rootViewController = root
        return nil
      })
  }

  func perform(_ handler: () -> Void) { session.window.perform(handler) }

  var misuses: [String] { session.tracker.trace.misuses.map(\.text) }
}
