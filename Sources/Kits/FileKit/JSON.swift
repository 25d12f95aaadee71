import Platform
import Synchronization

/// A JSON value of any shape, with the key path that leads to it.
package struct JSON: Sendable {
  /// Such as `scenes[2].title`, and empty for the whole document.
  package private(set) var path: String = ""
  package private(set) var members: [String: JSON]?
  package private(set) var elements: [JSON]?
  package private(set) var string: String?
  package private(set) var number: Double?
  package private(set) var bool: Bool?

  package var integer: Int? { number.flatMap { Int(exactly: $0) } }

  package var isNull: Bool {
    members == nil && elements == nil && string == nil && number == nil && bool == nil
  }

  package subscript(key: String) -> JSON? { members?[key] }

  /// Reads `file`, and refuses with `tooDeep` whatever is nested more than `depth` deep.
  package init(_ file: TextFile, depth: Int, tooDeep: String) throws(Diagnostic) {
    guard Brackets(file.bytes).deepest <= depth else { throw Diagnostic(tooDeep, file: file.path) }
    let decoder = JSONDecoder()
    // Numbered, or the decoder would pass over a key that is given twice.
    let count = Atomic(0)
    decoder.keyDecodingStrategy = .custom { keys in
      Key(
        stringValue: "\(count.add(1, ordering: .relaxed).newValue) \(keys.last?.stringValue ?? "")")
    }
    do { self = try decoder.decode(JSON.self, from: Data(file.bytes)) } catch {
      throw (error as? Diagnostic).map { Diagnostic($0.message, file: file.path) }
        ?? file.jsonSyntaxMistake
    }
  }

  /// Writes `value` with its keys in order, so that equal values give equal text.
  package static func text(of value: some Encodable, isPretty: Bool = true) throws -> String {
    let encoder = JSONEncoder()
    encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
    if isPretty { encoder.outputFormatting.insert(.prettyPrinted) }
    return String(decoding: try encoder.encode(value), as: UTF8.self)
  }

  /// Decodes `file` as if the members that `keys` lead to, through any lists, were not there.
  package static func decode<Value: Decodable>(
    _ type: Value.Type, from file: TextFile, without keys: [String]
  ) throws -> Value {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .custom { path in
      let names = path.filter { $0.intValue == nil }.map(\.stringValue)
      return Key(stringValue: names == keys ? "\0" : names.last ?? "")
    }
    return try decoder.decode(type, from: Data(file.bytes))
  }

  /// `message`, led by this value's place.
  package func says(_ message: String) -> String { path.isEmpty ? message : "\(path): \(message)" }

  /// Refuses a document whose `version` is missing, or is later than `newest`.
  package func requireVersion(upTo newest: Int, of kind: String, in file: TextFile)
    throws(Diagnostic)
  {
    guard let version = self["version"]?.integer, version >= 1 else {
      throw Diagnostic(
        "this is not a \(kind): it needs a whole number as its \"version\"", file: file.path)
    }
    guard version <= newest else {
      throw Diagnostic(
        "this \(kind) is version \(version), from a newer release; this one reads version \(newest)",
        file: file.path)
    }
  }
}

extension JSON: Decodable {
  private struct Key: CodingKey {
    let stringValue: String
    var intValue: Int? { nil }

    init(stringValue: String) { self.stringValue = stringValue }
    init?(intValue: Int) { nil }
  }

  package init(from decoder: any Decoder) throws { try self.init(from: decoder, path: "") }

  private init(from decoder: any Decoder, path: String) throws {
    self.path = path
    let single = try decoder.singleValueContainer()
    if let text = try? single.decode(String.self) {
      string = text
    } else if let object = try? decoder.container(keyedBy: Key.self) {
      members = [:]
      for key in object.allKeys {
        let name = String(Substring(key.stringValue.utf8.drop(while: \.isDigit).dropFirst()))
        let member = try JSON(
          from: object.superDecoder(forKey: key), path: path.isEmpty ? name : "\(path).\(name)")
        guard members?.updateValue(member, forKey: name) == nil else {
          throw Diagnostic(says("the key \(name.quoted) is given twice"))
        }
      }
    } else if let value = try? single.decode(Double.self) {
      number = value
    } else if var list = try? decoder.unkeyedContainer() {
      elements = try (0..<(list.count ?? 0)).map {
        try JSON(from: list.superDecoder(), path: "\(path)[\($0)]")
      }
    } else if !single.decodeNil() {
      bool = try? single.decode(Bool.self)
      if bool == nil { throw Diagnostic(says("invalid JSON: a malformed number, text or key")) }
    }
  }
}
