import ScreenKit

/// Turns a terminal's bytes into events, one byte at a time, so that how they were split into reads
/// makes no difference. Whatever it does not know, it drops whole.
struct InputDecoder {
  /// One of the terminal's own keys, without its leading Esc.
  struct KeyString {
    let bytes: [UInt8]
    let key: Key
  }

  private enum State {
    case ground
    case scalar(missing: Int)
    case escape
    /// After `ESC [` or `ESC O`, until the final byte.
    case sequence
    /// A mouse report in the oldest form: three raw bytes.
    case rawMouse
    /// A reply such as `ESC ] … BEL`, which is text but is not typing.
    case string
    case stringEscape
    case paste
  }

  private static let escape: UInt8 = 0x1b
  private static let pasteEnd: [UInt8] = Array("\u{1b}[201~".utf8)
  /// Far more than any field takes, so that the field can still tell that it has to cut.
  private static let longestPaste: Int = 1 << 17
  private static let longestSequence: Int = 64

  private let terminfoKeys: [KeyString]
  private var state: State = .ground
  private var bytes: [UInt8] = []
  /// Whether the scalar being read came straight after Esc, which is how Alt is sent.
  private var isAlt: Bool = false
  private var pasteEndMatched: Int = 0

  init(terminfoKeys: [KeyString] = []) { self.terminfoKeys = terminfoKeys }

  /// How long to wait for the rest of what has begun, before calling `timeOut`.
  var patience: Duration? {
    switch state {
    case .ground, .scalar: nil
    case .escape: .milliseconds(40)
    case .sequence, .rawMouse, .string, .stringEscape: .milliseconds(500)
    case .paste: .seconds(2)
    }
  }

  /// Nothing more came: a lone Esc is the key, a paste is over, and anything else is dropped.
  mutating func timeOut(into events: inout [Event]) {
    switch state {
    case .escape, .stringEscape: events.append(.key(.escape))
    case .paste: events.append(.paste(String(decoding: bytes, as: UTF8.self)))
    case .ground, .scalar: return
    case .sequence, .rawMouse, .string: break
    }
    begin(.ground)
  }

  mutating func feed(_ input: some Sequence<UInt8>, into events: inout [Event]) {
    for byte in input { feed(byte, into: &events) }
  }

  private mutating func feed(_ byte: UInt8, into events: inout [Event]) {
    switch state {
    case .ground: startKey(byte, into: &events)
    case .scalar(let missing): continueScalar(byte, missing: missing, into: &events)
    case .escape: afterEscape(byte, into: &events)
    case .sequence: continueSequence(byte, into: &events)
    case .rawMouse:
      bytes.append(byte)
      guard bytes.count == 3 else { return }
      let numbers = bytes.map { Int($0) - 32 }
      events += Self.mouse(button: numbers[0], column: numbers[1], row: numbers[2])
      begin(.ground)
    case .string:
      if byte == Self.escape {
        state = .stringEscape
      } else if byte < 0x20 {
        begin(.ground)
        if byte != 0x07 { feed(byte, into: &events) }
      }
    case .stringEscape:
      begin(byte == UInt8(ascii: "\\") ? .ground : .escape)
      if case .escape = state { feed(byte, into: &events) }
    case .paste: continuePaste(byte, into: &events)
    }
  }

  private func terminfoKey(_ bytes: [UInt8]) -> Key? {
    terminfoKeys.first { $0.bytes == bytes }?.key
  }

  private mutating func begin(_ next: State) {
    state = next
    bytes.removeAll(keepingCapacity: bytes.count <= Self.longestSequence)
    isAlt = false
    pasteEndMatched = 0
  }

  private mutating func startKey(_ byte: UInt8, into events: inout [Event]) {
    switch byte {
    case Self.escape: begin(.escape)
    case 0..<0x80: events.append(.key(Key(typing: Unicode.Scalar(byte))))
    case 0xc2...0xf4:
      begin(.scalar(missing: byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3))
      bytes.append(byte)
    default: break
    }
  }

  private mutating func continueScalar(_ byte: UInt8, missing: Int, into events: inout [Event]) {
    guard UTF8.isContinuation(byte) else {
      begin(.ground)
      return feed(byte, into: &events)
    }
    bytes.append(byte)
    guard missing == 1 else { return state = .scalar(missing: missing - 1) }
    var (decoder, iterator) = (UTF8(), bytes.makeIterator())
    if case .scalarValue(let scalar) = decoder.decode(&iterator), !isAlt {
      events.append(.key(Key(typing: scalar)))
    }
    begin(.ground)
  }

  private mutating func afterEscape(_ byte: UInt8, into events: inout [Event]) {
    begin(.ground)
    if let key = terminfoKey([byte]) { return events.append(.key(key)) }
    switch byte {
    case UInt8(ascii: "["), UInt8(ascii: "O"):
      state = .sequence
      bytes.append(byte)
    case _ where "]P_^X".utf8.contains(byte): state = .string
    case 0x08, 0x20...0x7f: break  // Alt with a key, which means nothing here.
    case 0x80...:
      startKey(byte, into: &events)
      isAlt = true
    default:
      events.append(.key(.escape))
      startKey(byte, into: &events)
    }
  }

  private mutating func continueSequence(_ byte: UInt8, into events: inout [Event]) {
    guard (0x20..<0x7f).contains(byte) else {
      begin(.ground)
      return feed(byte, into: &events)
    }
    let isFirst = bytes.count == 1 && bytes[0] == UInt8(ascii: "[")
    if isFirst, byte == UInt8(ascii: "M") { return begin(.rawMouse) }
    // The Linux console's function keys have a second `[`, and rxvt ends its shifted keys with `$`.
    let isFinal =
      (byte >= 0x40 && !(isFirst && byte == UInt8(ascii: "[")))
      || (byte == UInt8(ascii: "$") && bytes.dropFirst().allSatisfy { (0x30...0x39).contains($0) })
    let isTooLong = bytes.count >= Self.longestSequence
    if !isTooLong { bytes.append(byte) }
    guard isFinal else { return }
    guard !isTooLong else { return begin(.ground) }
    if let key = terminfoKey(bytes) ?? Self.commonKey(bytes) {
      events.append(.key(key))
    } else if bytes.starts(with: "[<".utf8), byte == UInt8(ascii: "M"),
      let numbers = Self.numbers(in: bytes.dropFirst(2).dropLast()), numbers.count == 3
    {
      events += Self.mouse(button: numbers[0], column: numbers[1], row: numbers[2])
    }
    begin(bytes.elementsEqual("[200~".utf8) ? .paste : .ground)
  }

  private mutating func continuePaste(_ byte: UInt8, into events: inout [Event]) {
    if byte != Self.pasteEnd[pasteEndMatched], pasteEndMatched > 0 {
      if bytes.count < Self.longestPaste { bytes += Self.pasteEnd[..<pasteEndMatched] }
      pasteEndMatched = 0
    }
    if byte == Self.pasteEnd[pasteEndMatched] {
      pasteEndMatched += 1
      if pasteEndMatched == Self.pasteEnd.count { timeOut(into: &events) }
    } else if bytes.count < Self.longestPaste {
      bytes.append(byte)
    }
  }
}
