/// A link that has been read: where it leads, and how.
package struct Link: Equatable, Sendable {
  static let scheme: String = "usher://"

  package let flow: AppFlow
  /// False for `?hierarchy=false`, which skips the screens on the way.
  package let keepsHierarchy: Bool

  package init?(_ text: String) {
    var rest = Self.decodingPercents(text).withoutSurroundingSpaces
      .lowercased()[...]
    if rest.hasPrefix(Self.scheme) {
      rest = rest.dropFirst(Self.scheme.count)
    }
    var path = rest.prefix { $0 != "?" }
    let query = rest[path.endIndex...].dropFirst().split(separator: "&")
    if path.last == "/" { path.removeLast() }

    let numbers = path.split(separator: "/").compactMap { Int($0) }
    let candidates = AppFlow.all(orders: numbers)
    let setting =
      query.last { $0.hasPrefix("hierarchy=") } ?? "hierarchy=true"
    guard let flow = candidates.first(where: { $0.path == path }),
      let keepsHierarchy = Bool(
        String(setting.dropFirst("hierarchy=".count)))
    else { return nil }
    self.flow = flow
    self.keepsHierarchy = keepsHierarchy
  }

  private static func decodingPercents(_ text: String) -> String {
    var bytes: [UInt8] = []
    var rest = Array(text.utf8)[...]
    while let byte = rest.popFirst() {
      let digits = String(decoding: rest.prefix(2), as: UTF8.self)
      if byte == UInt8(ascii: "%"), digits.filter(\.isHexDigit).count == 2,
        let decoded = UInt8(digits, radix: 16)
      {
        bytes.append(decoded)
        rest = rest.dropFirst(2)
      } else {
        bytes.append(byte)
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
