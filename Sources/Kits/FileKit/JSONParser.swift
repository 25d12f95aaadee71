struct JSONParser {
  private let file: TextFile
  private let bytes: [UInt8]
  private let tooDeep: String
  private var offset: Int = 0

  init(file: TextFile, tooDeep: String) {
    self.file = file
    self.tooDeep = tooDeep
    bytes = file.bytes
  }

  /// Text holds no NUL, so that can stand for the end.
  private var current: UInt8 { offset < bytes.count ? bytes[offset] : 0 }

  mutating func document(depth: Int) throws(Diagnostic) -> JSON {
    let root = try value(depth: depth)
    skipSpace()
    guard offset == bytes.count else { throw expected("the end of the file") }
    return root
  }

  private mutating func value(depth: Int) throws(Diagnostic) -> JSON {
    skipSpace()
    guard depth > 0 else { throw Diagnostic(tooDeep, at: file.place(of: offset)) }
    let start = offset
    let value: JSON.Value =
      switch current {
      case "{": .object(try members(depth: depth))
      case "[": .array(try elements(depth: depth))
      case "\"": .string(try string())
      case "t": try word("true", .bool(true))
      case "f": try word("false", .bool(false))
      case "n": try word("null", .null)
      default: .number(try number())
      }
    return JSON(value: value, offset: start)
  }

  private mutating func members(depth: Int) throws(Diagnostic) -> [JSON.Member] {
    offset += 1
    var members: [JSON.Member] = []
    if take("}") { return members }
    repeat {
      skipSpace()
      let start = offset
      guard "\"" ~= current else { throw expected("a key in double quotes") }
      let key = try string()
      guard take(":") else { throw expected("a colon") }
      members.append(JSON.Member(key: key, offset: start, value: try value(depth: depth - 1)))
    } while take(",")
    guard take("}") else { throw expected("a comma or }") }
    return members
  }

  private mutating func elements(depth: Int) throws(Diagnostic) -> [JSON] {
    offset += 1
    var elements: [JSON] = []
    if take("]") { return elements }
    repeat { elements.append(try value(depth: depth - 1)) } while take(",")
    guard take("]") else { throw expected("a comma or ]") }
    return elements
  }

  private mutating func string() throws(Diagnostic) -> String {
    offset += 1
    var text = ""
    while true {
      let start = offset
      while current >= 0x20, !("\"" ~= current), !("\\" ~= current) { offset += 1 }
      text += bytes.withUnsafeBufferPointer {
        String(decoding: UnsafeBufferPointer(rebasing: $0[start..<offset]), as: UTF8.self)
      }
      guard current >= 0x20 else { throw expected("a closing quote") }
      let isClosed = "\"" ~= current
      offset += 1
      if isClosed { return text }
      text += try escape()
    }
  }

  private mutating func escape() throws(Diagnostic) -> String {
    guard "u" ~= current else {
      guard let index = Array(#""\/bfnrt"#.utf8).firstIndex(of: current) else {
        throw expected("an escape such as \\n")
      }
      offset += 1
      return ["\"", "\\", "/", "\u{8}", "\u{c}", "\n", "\r", "\t"][index]
    }
    var units = [try codeUnit()]
    if UTF16.isLeadSurrogate(units[0]), bytes[offset...].starts(with: "\\u".utf8) {
      offset += 1
      units.append(try codeUnit())
    }
    return String(decoding: units, as: UTF16.self)
  }

  private mutating func codeUnit() throws(Diagnostic) -> UInt16 {
    offset += 1
    let digits = String(decoding: bytes[offset...].prefix(4), as: UTF8.self)
    guard digits.count == 4, digits.allSatisfy(\.isHexDigit), let unit = UInt16(digits, radix: 16)
    else { throw expected("four hexadecimal digits") }
    offset += 4
    return unit
  }

  private mutating func number() throws(Diagnostic) -> String {
    let start = offset
    while current.isDigit || "+-.eE".utf8.contains(current) { offset += 1 }
    let digits = String(decoding: bytes[start..<offset], as: UTF8.self)
    guard Int(digits) != nil || Double(digits) != nil else {
      offset = start
      throw expected("a value")
    }
    return digits
  }

  private mutating func word(_ word: String, _ value: JSON.Value) throws(Diagnostic) -> JSON.Value {
    guard bytes[offset...].starts(with: word.utf8) else { throw expected("a value") }
    offset += word.utf8.count
    return value
  }

  private mutating func take(_ punctuation: Unicode.Scalar) -> Bool {
    skipSpace()
    guard punctuation ~= current else { return false }
    offset += 1
    return true
  }

  private mutating func skipSpace() {
    while current == 0x20 || current == .newline || current == 0x09 { offset += 1 }
  }

  private func expected(_ wanted: String) -> Diagnostic {
    let found =
      switch String(decoding: bytes[offset...].prefix(4), as: UTF8.self).unicodeScalars.first {
      case nil: bytes.isEmpty ? "an empty file" : "the end of the file"
      case "\n": "the end of the line"
      case "“", "”", "‘", "’": "a curly quote. Use straight quotes"
      case let scalar?: String(scalar).quoted
      }
    return Diagnostic(
      "invalid JSON: expected \(wanted), found \(found)", at: file.place(of: offset))
  }
}
