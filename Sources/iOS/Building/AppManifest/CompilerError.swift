package struct CompilerError: Codable, Sendable {
  package let path: String
  package let line: Int
  package let column: Int
  package let message: String

  package init(path: String, line: Int, column: Int, message: String) {
    self.path = path
    self.line = line
    self.column = column
    self.message = message
  }

  /// The module, the type or the member that it says is not there.
  package var missingName: String? { Self.missingName(in: message) }

  package static func missingName(in message: String) -> String? {
    let quoted = message.split(separator: "'", omittingEmptySubsequences: false).enumerated()
      .filter { !$0.offset.isMultiple(of: 2) }.map { String($0.element) }
    guard let first = quoted.first, let last = quoted.last else { return nil }
    if message.hasPrefix("no such module") { return "module \(first.prefix { $0 != "." })" }
    if message.hasPrefix("cannot find"), message.hasSuffix("in scope") { return first }
    if message.hasPrefix("unknown attribute") || message.hasPrefix("no macro named") {
      return first
    }
    if message.contains("has no dynamic member") { return quoted.dropFirst().first }
    if message.contains("has no member") { return "\(first.filter { $0 != "?" }).\(last)" }
    if message.contains("is not a member type of") {
      return "\(last.split(separator: ".").last ?? "").\(first)"
    }
    return nil
  }
}
