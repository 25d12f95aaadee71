import ScreenKit
import ShopModel

/// Something that can act on an account.
@MainActor
package protocol AccountManaging: AnyObject {
  func showProfile()
  func sendFeedback()
  func confirmSignOut()
}

/// Offers what can be done signed in, or signed out.
package final class AccountViewController: ViewController, Storyboarded {
  package weak var coordinator: (any AccountCreating & AccountManaging)?
  package var store: Store?

  private let status = Label()
  private let createAccount = Button()
  private let profile = Button()
  private let feedback = Button()
  private let signOut = Button()

  package var outlets: [String: View] {
    [
      "status": status, "createAccount": createAccount, "profile": profile,
      "feedback": feedback, "signOut": signOut,
    ]
  }

  package override func viewDidLoad() {
    createAccount.onPress = { [weak self] in
      self?.coordinator?.createAccount()
    }
    profile.onPress = { [weak self] in self?.coordinator?.showProfile() }
    feedback.onPress = { [weak self] in self?.coordinator?.sendFeedback() }
    signOut.onPress = { [weak self] in
      self?.coordinator?.confirmSignOut()
    }
  }

  package override func updateProperties() {
    let isSignedIn = store?.account != nil
    status.text = isSignedIn ? "You are signed in." : "You are signed out."
    createAccount.isHidden = isSignedIn
    profile.isHidden = !isSignedIn
    signOut.isHidden = !isSignedIn
  }
}
