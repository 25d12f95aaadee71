import ScreenKit
import ShopModel

/// Asks which card to pay with.
package final class PaymentViewController: ViewController, Storyboarded {
  package var onPick: ((Card) -> Void)?

  private let testCard = Button()
  private let declinedCard = Button()

  package var outlets: [String: View] {
    ["testCard": testCard, "declinedCard": declinedCard]
  }

  package override func viewDidLoad() {
    testCard.onPress = { [weak self] in self?.onPick?(.test) }
    declinedCard.onPress = { [weak self] in self?.onPick?(.declined) }
  }
}
