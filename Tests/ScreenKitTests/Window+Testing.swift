import ScreenKit

extension Window {
  static func showing(_ root: ViewController, columns: Int = 40, rows: Int = 14) -> Window {
    let window = Window(size: Size(columns: columns, rows: rows))
    window.perform { window.rootViewController = root }
    return window
  }

  func type(_ text: String) {
    for scalar in text.unicodeScalars { send(.key(Key(typing: scalar))) }
  }

  func click(_ text: String) {
    guard let area = render().canvas.areas(showing: text).first else { return }
    send(.click(Point(x: area.x, y: area.y)))
  }
}

@MainActor
func stack(_ screens: ViewController...) -> NavigationController {
  let stack = NavigationController()
  stack.setViewControllers(screens)
  return stack
}

@MainActor
func screen(_ title: String, _ views: View...) -> ViewController {
  ViewController(title: title, views: views)
}
