import UIKit

final class HomeViewController: UIViewController, Storyboarded {
  weak var coordinator: MainCoordinator?

  override func viewDidLoad() {
    title = "Home"
    for (label, hasOwnButton) in [("Buy", false), ("Custom Back", true)] {
      let buy = UIAction(title: label) { [weak self] _ in
        self?.coordinator?.buy(withOwnBackButton: hasOwnButton)
      }
      view.addSubview(UIButton(primaryAction: buy))
    }
  }
}

final class BuyViewController: UIViewController, Storyboarded {
  weak var coordinator: BuyCoordinator?

  override func viewDidLoad() { title = "Buy" }
}
