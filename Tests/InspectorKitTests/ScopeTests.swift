import Testing

@testable import InspectorKit

struct ScopeTests {
  private let listing = Listing(
    name: "A.swift",
    source: """
      final class Checkout: Coordinator {
          init(
              cart: Cart
          ) {
              push(a)
          }
          @MainActor private func pay(with card: Card,
                                      then done: () -> Void) {
              if card.isValid,
                 cart.isFull {
                  push(b) // func, in a comment {
              } else {
                  switch card {
                  case .test:
                      push(c)
                  }
              }
              screen.onDone = { [weak self] in
                  self?.push(d)
              }
              screen.onBack = { [weak self] in self?.push(e) }
              navigate(
                  to: f)
              let g = Screen.init(); push(g)
          }
          func one() { push(h) }
          func allman()
          {
              push(i)
          }
      }
      """)

  @Test(arguments: [
    (4, 1), (10, 6), (14, 6), (18, 17), (20, 20), (22, 6), (23, 6), (25, 25), (28, 26), (99, 99),
  ])
  func aLineLeadsToWhatItRunsIn(line: Int, opening: Int) {
    #expect(listing.opening(around: line) == opening)
  }

  @Test func aMethodIsNamedWithItsType() {
    #expect([1, 6, 17].map(listing.method) == ["Checkout.init()", "Checkout.pay()", nil])
    #expect([17, 22].map(listing.closure) == ["onDone", nil])
  }
}
