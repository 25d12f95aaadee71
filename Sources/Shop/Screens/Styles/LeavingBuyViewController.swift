import ScreenKit

/// The Buy screen, which says when it is popped, and not when it is
/// covered.
package final class LeavingBuyViewController: BuyViewController {
  package var onLeave: (() -> Void)?

  package override func viewDidDisappear(_ animated: Bool) {
    if isMovingFromParent { onLeave?() }
  }
}
