/// Who is signed in. There is no password here: it is checked, then
/// dropped.
package struct Account: Equatable, Codable, Sendable {
  package static let shortestPassword: Int = 8
  package static let verificationCode: String = "424242"

  package let email: String

  package init(email: String) { self.email = email }

  /// The address in what was typed, if it looks like one. Any script will
  /// do.
  package static func email(from typed: String) -> String? {
    let address = typed.withoutSurroundingSpaces
    let parts = address.split(
      separator: "@", omittingEmptySubsequences: false)
    guard parts.count == 2, !parts[0].isEmpty,
      !address.contains(where: \.isWhitespace)
    else { return nil }
    let domain = parts[1].split(omittingEmptySubsequences: false) {
      $0 == "." || $0 == "。"
    }
    return domain.count > 1 && !domain.contains("") ? address : nil
  }
}
