// How UIKit apps often start. It is here to be shown, and is not compiled.
import UIKit

class HomeViewController: UIViewController {
  @IBAction func buyTapped() {
    let next = BuyViewController()
    next.product = pickedProduct
    navigationController?.pushViewController(next, animated: true)
  }
}

class BuyViewController: UIViewController {
  @IBAction func continueTapped() {
    if Session.shared.account == nil {
      let next = EmailViewController()
      next.cameFromBuy = true
      next.productToBuyAfterwards = product
      navigationController?.pushViewController(next, animated: true)
    } else if Experiments.shared.isExpress {
      navigationController?.pushViewController(review, animated: true)
    } else {
      navigationController?.pushViewController(payment, animated: true)
    }
  }
}

class WhatsNewViewController: UIViewController {
  @IBAction func trackTapped() {
    tabBarController?.selectedIndex = 1
    let tab = tabBarController?.selectedViewController
    let stack = tab as? UINavigationController
    stack?.pushViewController(OrderViewController(), animated: false)
    stack?.pushViewController(TrackingViewController(), animated: true)
  }
}

class StoryboardHomeViewController: UIViewController {
  override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
    guard segue.identifier == "showBuy" else { return }
    let buy = segue.destination as? BuyViewController
    buy?.product = pickedProduct
  }
}
