import ScreenKit
import ShopModel

/// Asks for an email address.
package final class EmailViewController: QuestionViewController,
  Storyboarded
{
  package var onSubmit: ((String) -> Void)?

  package init() { super.init(isSecure: false) }

  override func submit() {
    guard let email = Account.email(from: answer) else {
      mistake.text = "Enter an address like name@example.com."
      return
    }
    onSubmit?(email)
  }
}
