import Platform

/// A JSON value that knows where it stands in its file, which `JSONDecoder` cannot tell.
package struct JSON: Sendable {
  package enum Value: Sendable {
    case object([Member])
    case array([JSON])
    case string(String)
    case number(String)
    case bool(Bool)
    case null
  }

  package struct Member: Sendable {
    package let key: String
    package let offset: Int
    package let value: JSON
  }

  package let value: Value
  package let offset: Int

  /// Parses `file`, and refuses with `tooDeep` whatever is nested more than `depth` deep.
  package static func parse(
    _ file: TextFile, depth: Int, tooDeep: String
  ) throws(Diagnostic) -> JSON {
    var parser = JSONParser(file: file, tooDeep: tooDeep)
    return try parser.document(depth: depth)
  }

  /// Writes `value` with its keys in order, so that equal values give equal text.
  package static func text(of value: some Encodable, isPretty: Bool = true) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    if isPretty { encoder.outputFormatting.insert(.prettyPrinted) }
    return String(decoding: try encoder.encode(value), as: UTF8.self)
  }

  package subscript(key: String) -> JSON? { members?.first { $0.key == key }?.value }

  package var members: [Member]? { if case .object(let members) = value { members } else { nil } }

  package var elements: [JSON]? { if case .array(let elements) = value { elements } else { nil } }

  package var string: String? { if case .string(let text) = value { text } else { nil } }

  package var integer: Int? { if case .number(let digits) = value { Int(digits) } else { nil } }

  package var bool: Bool? { if case .bool(let flag) = value { flag } else { nil } }

  /// Refuses a document whose `version` is missing, or is later than `newest`.
  package func requireVersion(upTo newest: Int, of kind: String, in file: TextFile)
    throws(Diagnostic)
  {
    guard let field = self["version"], let version = field.integer, version >= 1 else {
      throw Diagnostic(
        "this is not a \(kind): it needs a whole number as its \"version\"",
        at: file.place(of: (self["version"] ?? self).offset))
    }
    guard version <= newest else {
      throw Diagnostic(
        "this \(kind) is version \(version), from a newer release; this one reads version \(newest)",
        at: file.place(of: field.offset))
    }
  }
}
