/// A route that carries what its destination needs.
package enum Errand: Sendable, CustomStringConvertible {
  case pay(Product)
  case help(topic: String)

  package var description: String {
    switch self {
    case .pay(let product): "pay(\(product))"
    case .help(let topic): "help(\(topic))"
    }
  }
}
