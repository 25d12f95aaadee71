import ScreenKit
import ShopModel

/// Shows who is signed in.
package final class ProfileViewController: ViewController, Storyboarded {
  package var account: Account?

  private let email = Label()

  package var outlets: [String: View] { ["email": email] }

  package override func viewDidLoad() { email.text = account?.email ?? "" }
}
