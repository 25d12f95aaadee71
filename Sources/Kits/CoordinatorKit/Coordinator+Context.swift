import ScreenKit

extension Coordinator {
  /// The parent coordinator.
  public var next: (any Responder)? { node?.parent?.coordinator }

  /// The window, which a child inherits before it starts.
  public var window: Window? { navigationController.window }

  /// The app's storyboard.
  public var storyboard: Storyboard { window?.storyboard ?? Storyboard() }

  var tracker: Tracker? { window?.observer as? Tracker }

  var node: Node? { tracker?.node(for: self) }

  /// Whether this coordinator may still navigate. If it may not, the trace says what it asked for.
  func mayAsk(_ request: @autoclosure () -> String) -> Bool {
    guard node?.hasEnded == true else { return true }
    window?.record(.ignored, "\(request()) from \(typeName), which has ended")
    return false
  }
}
