import ShopApp
import UsherKit

await App.shop.run()
