import ScreenKit
import ShopModel

/// Asks for the code in a make-believe text message.
package final class VerifyViewController: QuestionViewController,
  Storyboarded
{
  package var onVerified: (() -> Void)?

  package init() { super.init(isSecure: false) }

  override func submit() {
    let code = answer.withoutSurroundingSpaces
    guard code == Account.verificationCode else {
      mistake.text = "That is not the right code."
      return
    }
    onVerified?()
  }
}
