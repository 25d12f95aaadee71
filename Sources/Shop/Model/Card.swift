/// A make-believe way to pay.
package enum Card: Sendable {
  case test, declined

  /// How long the make-believe bank takes to answer.
  package static let replyTime: Duration = .milliseconds(600)

  package var name: String {
    self == .test ? "Test Card" : "Declined Card"
  }
}
