import ScreenKit
import ShopModel

/// Shows a product. It has one exit, so a closure is all that it needs.
package class BuyViewController: ViewController, Storyboarded {
  package var selectedProduct: Product = .monthly
  package var onContinue: (() -> Void)?

  private let name = Label()
  private let price = Label()
  private let proceed = Button()

  /// Not the type's name, so that the lab's subclasses share the scene.
  package static var storyboardIdentifier: String { "BuyViewController" }

  package var outlets: [String: View] {
    ["name": name, "price": price, "continue": proceed]
  }

  package required override init() {}

  package override func viewDidLoad() {
    name.text = "\(selectedProduct.name) subscription"
    price.text = selectedProduct.price
    proceed.onPress = { [weak self] in self?.onContinue?() }
  }
}
