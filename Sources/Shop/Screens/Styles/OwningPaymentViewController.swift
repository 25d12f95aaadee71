import ScreenKit

/// Asks for a card, and keeps its coordinator alive while it does.
package final class OwningPaymentViewController: ViewController {
  /// Strong, on purpose.
  package var coordinator: AnyObject?
  package var onPay: (() -> Void)?

  package override init() {
    super.init()
    title = "Payment"
    view.arrangedSubviews = [
      Button("Pay") { [weak self] in self?.onPay?() }
    ]
  }
}
