import AppKernel

public enum UIModalPresentationStyle: Int, Sendable {
  case fullScreen, pageSheet, formSheet, currentContext, custom, overFullScreen, overCurrentContext,
    popover
  case none = -1
  case automatic = -2
}

@preconcurrency @MainActor
open class UIPresentationController: NSObject {
  open weak var delegate: (any UIAdaptivePresentationControllerDelegate)?

  var transition: TransitionContext?
  /// The presenter, until a dismissal has ended.
  private(set) weak var formerPresenter: UIViewController?
  private weak var presented: UIViewController?
  private weak var presenter: UIViewController?

  public required init(
    presentedViewController: UIViewController,
    presenting presentingViewController: UIViewController?
  ) {
    presented = presentedViewController
    presenter = presentingViewController
  }

  open var presentedViewController: UIViewController { presented ?? UIViewController() }
  open var presentingViewController: UIViewController { presenter ?? UIViewController() }
  open var presentationStyle: UIModalPresentationStyle {
    presentedViewController.modalPresentationStyle
  }

  open var presentedView: UIView? { presented?.view }
  open var containerView: UIView? { presented?.viewIfLoaded?.window }
  open var frameOfPresentedViewInContainerView: CGRect { UIScreen.main.bounds }

  /// A swipe is a transition too, but holds nothing back.
  var isMoving: Bool { transition?.initiallyInteractive == false }

  var allowsSwipeDown: Bool {
    !presentedViewController.hostedScreen.frontChain.contains {
      $0.controller?.isModalInPresentation == true
    } && delegate?.presentationControllerShouldDismiss(self) != false
  }

  func swipeDownDidChange(to phase: SwipePhase) {
    guard phase == .began else { return transition?.swipeDidChange(to: phase) ?? () }
    beginTransition(from: presented, to: presenter, animated: true, isInteractive: true)
    delegate?.presentationControllerWillDismiss(self)
  }

  func begin(
    from source: UIViewController, animated: Bool, calledFrom stack: CallStack,
    completion: (() -> Void)?
  ) {
    let modal = presentedViewController
    let attempt = "attempt to present \(className(of: modal)) on \(className(of: source))"
    guard source.hostedScreen.isPlaced, let window = source.hostedScreen.window else {
      return reportMisuse("\(attempt), whose view is not in the window", from: stack)
    }
    if let other = source.hostedScreen.presentedViewController?.controller {
      return reportMisuse(
        "\(attempt), which is already presenting \(className(of: other))", from: stack)
    }
    let covers = [.fullScreen, .currentContext].contains(presentationStyle)
    modal.hostedScreen.modalPresentationStyle = covers ? .fullScreen : .sheet
    if !(modal is UIAlertController) {
      // Esc is the swipe down, which only these have.
      modal.hostedScreen.allowsUserDismissal = [.automatic, .pageSheet, .formSheet, .popover]
        .contains(
          presentationStyle)
      modal.hostedScreen.shouldDismiss = { [weak self] in self?.userAsksToDismiss() ?? true }
      modal.hostedScreen.onUserDismissal = { [weak self] in
        self.map { $0.delegate?.presentationControllerDidDismiss($0) }
      }
    }
    // The outermost container presents, so the modal outlasts the screen that asked.
    presenter = source.hostedScreen.layer.controller
    formerPresenter = nil
    beginTransition(from: presenter, to: modal, animated: animated)
    window.modals.present(
      modal.hostedScreen, over: source.hostedScreen.layer, animated: animated,
      at: window.showsCallSites ? stack.appsCallSite : nil)
    if modal.hostedScreen.isPlaced, let completion { afterTransition { completion() } }
  }

  func end(animated: Bool) {
    guard let presented, let window = presented.hostedScreen.window,
      presented.hostedScreen.presenter != nil
    else {
      return
    }
    beginDismissal(animated: animated)
    window.modals.dismiss(presented.hostedScreen, animated: animated, at: window.callSite)
  }

  private func beginDismissal(animated: Bool) {
    let modal = presentedViewController
    formerPresenter = presenter
    presenter?.leavingModal = modal
    afterTransition { [self] in
      if presenter?.leavingModal === modal { presenter?.leavingModal = nil }
      formerPresenter = nil
      // A screen that is presented again has a new controller, with no delegate.
      if !modal.hostedScreen.isPlaced { modal.presentation = nil }
    }
    beginTransition(from: modal, to: presenter, animated: animated)
  }

  private func beginTransition(
    from: UIViewController?, to: UIViewController?, animated: Bool, isInteractive: Bool = false
  ) {
    guard animated else { return }
    let transition = TransitionContext(from: from, to: to, isInteractive: isInteractive)
    self.transition = transition
    afterTransition { [self] in
      if self.transition === transition { self.transition = nil }
      transition.finish()
    }
  }

  private func userAsksToDismiss() -> Bool {
    guard allowsSwipeDown else {
      delegate?.presentationControllerDidAttemptToDismiss(self)
      return false
    }
    beginDismissal(animated: true)
    delegate?.presentationControllerWillDismiss(self)
    return true
  }
}

@preconcurrency @MainActor
public protocol UIAdaptivePresentationControllerDelegate: NSObjectProtocol {
  // optional: true
  func presentationControllerShouldDismiss(_ presentationController: UIPresentationController)
    -> Bool
  // optional
  func presentationControllerWillDismiss(_ presentationController: UIPresentationController)
  // optional
  func presentationControllerDidDismiss(_ presentationController: UIPresentationController)
  // optional
  func presentationControllerDidAttemptToDismiss(_ presentationController: UIPresentationController)
}

@preconcurrency @MainActor
public protocol UISheetPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

@preconcurrency @MainActor
public protocol UIPopoverPresentationControllerDelegate: UIAdaptivePresentationControllerDelegate {}

/// What it adds are looks, and have no effect.
@preconcurrency @MainActor
open class UISheetPresentationController: UIPresentationController {
  public struct Detent: Sendable {
    public enum Identifier: Sendable {
      case medium, large
    }

    public struct Context: Sendable {
      public let maximumDetentValue: CGFloat
    }

    nonisolated(unsafe) private(set) var resolver: ((Context) -> CGFloat?)?

    public static func medium() -> Detent { Detent() }
    public static func large() -> Detent { Detent() }
    public static func custom(
      identifier: Identifier? = nil, resolver: @escaping (Context) -> CGFloat?
    ) -> Detent { Detent(resolver: resolver) }
  }

  open var detents: [Detent] = [.large()]
  open var selectedDetentIdentifier: Detent.Identifier?
  open var largestUndimmedDetentIdentifier: Detent.Identifier?
  open var prefersGrabberVisible: Bool = false
  open var prefersScrollingExpandsWhenScrolledToEdge: Bool = true
  open var prefersEdgeAttachedInCompactHeight: Bool = false
  open var widthFollowsPreferredContentSizeWhenEdgeAttached: Bool = false
  open var preferredCornerRadius: CGFloat?
}

/// What it adds are looks, and have no effect.
@preconcurrency @MainActor
open class UIPopoverPresentationController: UIPresentationController {
  open var sourceView: UIView?
  open var sourceRect: CGRect = .zero
  open var barButtonItem: UIBarButtonItem?
  open var permittedArrowDirections: UIPopoverArrowDirection = .any
  open var backgroundColor: UIColor?
}
