import ScreenKit

/// The first screen of a shop that is for members only.
package final class WelcomeViewController: ViewController, Storyboarded {
  package var onCreateAccount: (() -> Void)?

  private let createAccount = Button()

  package var outlets: [String: View] { ["createAccount": createAccount] }

  package override func viewDidLoad() {
    createAccount.onPress = { [weak self] in self?.onCreateAccount?() }
  }
}
