import ScreenKit
import ShopModel

/// Sends its errands up the responder chain, and holds no coordinator.
package final class CheckoutViewController: ViewController {
  package override init() {
    super.init()
    title = "Checkout"
    view.arrangedSubviews = [
      Button("Pay") { [weak self] in
        self?.openFlow(Errand.pay(.yearly))
      },
      Button("Help") { [weak self] in
        self?.openFlow(Errand.help(topic: "Refunds"))
      },
    ]
  }
}
