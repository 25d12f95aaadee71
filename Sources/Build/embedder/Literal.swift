import Platform

/// A JSON value, as the Swift code that makes it.
struct Literal: Decodable {
  let code: String
  private(set) var members: [String: Literal] = [:]
  private(set) var elements: [Literal] = []
  private(set) var string: String?

  init(from decoder: any Decoder) throws {
    let value = try decoder.singleValueContainer()
    if let members = try? value.decode([String: Literal].self) {
      self.members = members
      let pairs = members.map { "\($0.debugDescription): \($1.code)" }.sorted()
      code = "JSON(members: [\(pairs.isEmpty ? ":" : pairs.joined(separator: ", "))])"
    } else if let elements = try? value.decode([Literal].self) {
      self.elements = elements
      code = "JSON(elements: [\(elements.map(\.code).joined(separator: ", "))])"
    } else if let string = try? value.decode(String.self) {
      self.string = string
      code = "JSON(string: \(string.debugDescription))"
    } else if let bool = try? value.decode(Bool.self) {
      code = "JSON(bool: \(bool))"
    } else {
      code = value.decodeNil() ? "JSON()" : "JSON(number: \(try value.decode(Double.self)))"
    }
  }
}
