import ScreenKit
import ShopModel

/// Sums up a purchase, and shows when it is being paid for.
package final class ReviewViewController: ViewController, Storyboarded {
  package var product: Product = .monthly
  package var card: Card = .test
  package var onConfirm: (() -> Void)?

  private let summary = Label()
  private let payment = Label()
  private let confirm = Button()
  private let spinner = Spinner()

  package var outlets: [String: View] {
    [
      "summary": summary, "payment": payment, "confirm": confirm,
      "spinner": spinner,
    ]
  }

  /// While it is busy, pressing Confirm again does nothing.
  package var isBusy: Bool = false {
    didSet {
      confirm.isEnabled = !isBusy
      spinner.isAnimating = isBusy
    }
  }

  package override func viewDidLoad() {
    summary.text = "\(product.name), \(product.price)"
    payment.text = "Pay with \(card.name)"
    confirm.onPress = { [weak self] in self?.onConfirm?() }
  }
}
