import ScreenKit
import ShopModel

/// Shows an order that has just been placed.
package final class ReceiptViewController: ViewController, Storyboarded {
  package var order: Order?
  package var onDone: (() -> Void)?

  private let summary = Label()
  private let done = Button()

  package var outlets: [String: View] {
    ["summary": summary, "done": done]
  }

  package override func viewDidLoad() {
    if let order {
      let product = order.product
      summary.text = "\(order.name)\n\(product.name), \(product.price)"
    }
    done.onPress = { [weak self] in self?.onDone?() }
  }
}
