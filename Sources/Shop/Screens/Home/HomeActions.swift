import ShopModel

/// Something that can sell a product.
@MainActor
package protocol Buying: AnyObject {
  func buy(_ product: Product)
}

/// Something that can sign the user up.
@MainActor
package protocol AccountCreating: AnyObject {
  func createAccount()
}

/// Something that can show what is new.
@MainActor
package protocol NewsShowing: AnyObject {
  func showWhatsNew()
}
