import ScreenKit
import ShopModel

/// Asks for a password, checks it and drops it. It never leaves this
/// screen.
package final class PasswordViewController: QuestionViewController,
  Storyboarded
{
  package var onSubmit: (() -> Void)?

  package init() { super.init(isSecure: true) }

  override func submit() {
    guard answer.count >= Account.shortestPassword else {
      mistake.text = "That is too short."
      return
    }
    answer = ""
    onSubmit?()
  }
}
