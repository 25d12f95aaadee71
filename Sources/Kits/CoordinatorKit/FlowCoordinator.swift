import ScreenKit

/// A child coordinator with a result. It lives while it has a screen, and completes exactly once.
@MainActor
open class FlowCoordinator<Value>: Coordinator {
  /// The flow's own children.
  public var childCoordinators: [any Coordinator] = []
  /// The stack that the parent gave it.
  public private(set) var navigationController: NavigationController = NavigationController()
  /// What the parent hears if the flow loses its screens, as to Back or to a link.
  public var outcomeOnLeaving: Outcome<Value> = .cancelled

  private(set) var hasStarted: Bool = false
  private var completion: (@MainActor (Outcome<Value>) -> Void)?
  private var wasEndedByItself: Bool = false
  private let lastWill: LastWill = LastWill()

  /// Creates a flow, for a parent to start.
  public init() {}

  /// Override this to show the first screen.
  open func start() {}

  /// Ends the flow with a result: its screens leave, and then the parent hears.
  public func finish(_ value: Value, file: String = #fileID, line: Int = #line) {
    end(with: .finished(value), at: CallSite(file: file, line: line))
  }

  /// Ends the flow with no result.
  public func cancel(file: String = #fileID, line: Int = #line) {
    end(with: .cancelled, at: CallSite(file: file, line: line))
  }

  func onCompletion(_ completion: @escaping @MainActor (Outcome<Value>) -> Void) {
    self.completion = completion
    // A parent can free a running flow by editing `childCoordinators`. It still has to hear.
    lastWill.action = { [weak window, weak tracker, name = typeName] in
      window?.afterHandler {
        tracker?.didComplete(name, isFinished: false, at: nil)
        completion(.cancelled)
      }
    }
  }

  private func end(with outcome: Outcome<Value>, at site: CallSite) {
    guard hasStarted, !wasEndedByItself else {
      let advice =
        hasStarted
        ? "ended twice, and the second was ignored: call finish or cancel once"
        : "has no parent to report to: start it with start(_:completion:)"
      window?.record(.misuse, "\(typeName) \(advice)", at: site)
      return
    }
    guard mayAsk("finish") else { return }
    wasEndedByItself = true
    outcomeOnLeaving = outcome
    tracker?.end([self], at: site)
  }
}

/// What the tracker needs of a flow, whatever its result's type.
@MainActor
protocol AnyFlow: Coordinator {
  var hasStarted: Bool { get }

  func prepare(on stack: NavigationController)
  func complete(at site: CallSite?)
}

extension FlowCoordinator: AnyFlow {
  func prepare(on stack: NavigationController) {
    navigationController = stack
    hasStarted = true
  }

  func complete(at site: CallSite?) {
    let completion = completion
    self.completion = nil
    lastWill.action = nil
    tracker?.didComplete(typeName, isFinished: outcomeOnLeaving.value != nil, at: site)
    completion?(outcomeOnLeaving)
  }
}

/// Runs an action when its holder is freed.
@MainActor
private final class LastWill {
  var action: (() -> Void)?

  isolated deinit { action?() }
}
