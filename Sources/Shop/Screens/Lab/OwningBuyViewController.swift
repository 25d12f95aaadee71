import ScreenKit

/// The Buy screen, which keeps its coordinator alive for as long as it
/// lives.
package final class OwningBuyViewController: BuyViewController {
  /// Strong, on purpose.
  package var coordinator: AnyObject?
  package var onDeinit: (() -> Void)?

  isolated deinit { onDeinit?() }
}
