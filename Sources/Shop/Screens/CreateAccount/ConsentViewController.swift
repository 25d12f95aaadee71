import ScreenKit

/// Asks the user to agree to the terms.
package final class ConsentViewController: ViewController, Storyboarded {
  package var onAgree: (() -> Void)?
  package var onDecline: (() -> Void)?

  private let agree = Button()
  private let decline = Button()

  package var outlets: [String: View] {
    ["agree": agree, "decline": decline]
  }

  package override func viewDidLoad() {
    agree.onPress = { [weak self] in self?.onAgree?() }
    decline.onPress = { [weak self] in self?.onDecline?() }
  }
}
