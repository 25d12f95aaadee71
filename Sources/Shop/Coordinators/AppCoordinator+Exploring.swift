import CoordinatorKit
import ShopModel
import ShopScreens

extension AppCoordinator {
  /// What the explorer cannot tell from the titles: whether there is an
  /// account, which card is chosen, and whether a payment is under way.
  package var stateKey: String {
    let screens = descendants(BuyCoordinator.self)
      .flatMap(\.navigationController.viewControllers)
    let review = screens.compactMap { $0 as? ReviewViewController }.last
    return [
      shop.store.account == nil ? "signed out" : "signed in",
      review?.card.name ?? "no card",
      review?.isBusy == true ? "paying" : "idle",
    ].joined(separator: ", ")
  }
}
