import CoordinatorKit
import ShopModel
import ShopScreens

/// A modal with its own stack. It carries the draft from screen to screen,
/// so the two screens share nothing.
final class FeedbackCoordinator: FlowCoordinator<Feedback> {
  private var draft = Feedback()
  private weak var question: AlertController?

  var wouldLoseComment: Bool { draft.hasComment }

  override func start() {
    let screen = FeedbackViewController.instantiate(from: storyboard)
    screen.link = AppFlow.feedback.link
    screen.onChange = { [weak self] feedback in self?.draft = feedback }
    screen.onNext = { [weak self] in self?.confirm() }
    screen.shouldDismiss = { [weak self] in
      guard let self, wouldLoseComment else { return true }
      askToDiscard()
      return false
    }
    push(screen)
  }

  private func confirm() {
    let screen = ConfirmFeedbackViewController.instantiate(
      from: storyboard)
    screen.feedback = draft
    screen.onSend = { [weak self, draft] in self?.finish(draft) }
    push(screen)
  }

  /// If it is asked again while the question is up, the later request
  /// wins.
  func askToDiscard(then next: @escaping () -> Void = {}) {
    question?.dismiss()
    let alert = AlertController(
      title: "Discard Feedback?", message: "Your comment will be lost.")
    alert.addAction("Stay")
    alert.addAction("Discard") { [weak self] in
      self?.cancel()
      next()
    }
    present(alert)
    question = alert
  }
}
