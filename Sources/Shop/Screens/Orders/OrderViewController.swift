import ScreenKit
import ShopModel

/// Shows one order.
package final class OrderViewController: ViewController, Storyboarded {
  package var order: Order? { didSet { title = order?.name ?? title } }
  package var onTracking: (() -> Void)?

  private let name = Label()
  private let price = Label()
  private let tracking = Button()

  package var outlets: [String: View] {
    ["name": name, "price": price, "tracking": tracking]
  }

  package override func viewDidLoad() {
    if let product = order?.product {
      name.text = "\(product.name) subscription"
      price.text = product.price
    }
    tracking.onPress = { [weak self] in self?.onTracking?() }
  }
}
