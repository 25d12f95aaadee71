import ScreenKit

/// The Buy screen, which says that it is done whenever it disappears.
package final class DisappearingBuyViewController: BuyViewController {
  package var onDone: (() -> Void)?

  package override func viewDidDisappear(_ animated: Bool) {
    onDone?()  // The bug: being covered is disappearing too.
  }
}
