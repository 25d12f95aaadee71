import ScreenKit
import ShopModel

/// Shows where an order's welcome pack has got to.
package final class TrackingViewController: ViewController, Storyboarded {
  package var order: Order?

  private let name = Label()

  package var outlets: [String: View] { ["name": name] }

  package override func viewDidLoad() { name.text = order?.name ?? "" }
}
