import ScreenKit
import ShopModel

/// Shows feedback before it is sent.
package final class ConfirmFeedbackViewController: ViewController,
  Storyboarded
{
  package var feedback: Feedback = Feedback()
  package var onSend: (() -> Void)?

  private let comment = Label()
  private let rating = Label()
  private let send = Button()

  package var outlets: [String: View] {
    ["comment": comment, "rating": rating, "send": send]
  }

  package override func viewDidLoad() {
    comment.text = feedback.hasComment ? feedback.comment : "No comment"
    rating.text = "Rating: \(feedback.rating.rawValue)"
    send.onPress = { [weak self] in self?.onSend?() }
  }
}
