import Platform

/// A user's file as clean UTF-8 with LF line ends, however it was saved.
package struct TextFile: Sendable {
  /// The most that a kind of file may hold.
  package struct Limit: Sendable {
    package let kind: String
    package let mebibytes: Int

    package init(_ kind: String, mebibytes: Int) {
      self.kind = kind
      self.mebibytes = mebibytes
    }

    package var bytes: Int { mebibytes << 20 }

    package var refusal: String { "too large: the limit for a \(kind) is \(mebibytes) MiB" }
  }

  package let path: String
  package let bytes: [UInt8]

  package var text: String { String(decoding: bytes, as: UTF8.self) }

  package init(path: String, text: String) throws(Diagnostic) {
    try self.init(path: path, contents: Array(text.utf8))
  }

  package init(path: String, limit: Limit) throws(Diagnostic) {
    let descriptor = open(path, O_RDONLY | O_CLOEXEC)
    guard descriptor >= 0 else {
      throw Diagnostic("cannot read the \(limit.kind): \(lastSystemError)", file: path)
    }
    defer { close(descriptor) }
    var contents: [UInt8] = []
    var chunk = [UInt8](repeating: 0, count: 1 << 16)
    while true {
      let count = read(descriptor, &chunk, chunk.count)
      if count == 0 { break }
      if count < 0, errno == EINTR { continue }
      guard count > 0 else {
        throw Diagnostic("cannot read the \(limit.kind): \(lastSystemError)", file: path)
      }
      contents += chunk[..<count]
      guard contents.count <= limit.bytes else { throw Diagnostic(limit.refusal, file: path) }
    }
    try self.init(path: path, contents: contents)
  }

  package init(path: String, contents: [UInt8]) throws(Diagnostic) {
    self.path = path
    bytes = Self.withPlainLineEnds(try Self.utf8(from: contents, path: path))
    if let offset = bytes.firstIndex(of: 0) {
      throw Diagnostic(
        "this is not text: it has a NUL byte. Save it as UTF-8, or as UTF-16 with a BOM",
        at: place(of: offset))
    }
    if let offset = Self.firstInvalidByte(in: bytes) {
      throw Diagnostic(
        "byte 0x\(String(bytes[offset], radix: 16)) is not UTF-8 text. Save the file as UTF-8",
        at: place(of: offset))
    }
  }

  package func place(of offset: Int) -> Place { Place(file: path, offset: offset, in: bytes) }

  private static func utf8(from contents: [UInt8], path: String) throws(Diagnostic) -> [UInt8] {
    if contents.starts(with: [0xef, 0xbb, 0xbf]) { return Array(contents.dropFirst(3)) }
    let isBigEndian = contents.starts(with: [0xfe, 0xff])
    guard isBigEndian || contents.starts(with: [0xff, 0xfe]) else { return contents }
    let units = stride(from: 2, to: contents.count - 1, by: 2).map { index in
      let unit = UInt16(contents[index]) | UInt16(contents[index + 1]) << 8
      return isBigEndian ? unit.byteSwapped : unit
    }
    var result: [UInt8] = []
    let isBroken = transcode(
      units.makeIterator(), from: UTF16.self, to: UTF8.self, stoppingOnError: true
    ) { result.append($0) }
    guard !isBroken, contents.count.isMultiple(of: 2) else {
      throw Diagnostic(
        "this is not text: it starts as UTF-16 but breaks off here. Save it as UTF-8",
        at: Place(file: path, offset: result.count, in: result))
    }
    return result
  }

  private static func withPlainLineEnds(_ bytes: [UInt8]) -> [UInt8] {
    guard bytes.contains(0x0d) else { return bytes }
    var result: [UInt8] = []
    result.reserveCapacity(bytes.count)
    var followsReturn = false
    for byte in bytes {
      if !(followsReturn && byte == .newline) { result.append(byte == 0x0d ? .newline : byte) }
      followsReturn = byte == 0x0d
    }
    return result
  }

  private static func firstInvalidByte(in bytes: [UInt8]) -> Int? {
    let repaired = String(decoding: bytes, as: UTF8.self).utf8
    if repaired.withContiguousStorageIfAvailable({ $0.elementsEqual(bytes) }) == true { return nil }
    var parser = UTF8.ForwardParser()
    var iterator = bytes.makeIterator()
    var offset = 0
    while case .valid(let scalar) = parser.parseScalar(from: &iterator) { offset += scalar.count }
    return offset < bytes.count ? offset : nil
  }
}
