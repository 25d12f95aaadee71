/// A key, as a terminal or a tape presses it.
public enum Key: Hashable, Sendable {
  /// A key that types something.
  case character(Unicode.Scalar)
  /// Ctrl with a lower-case letter. A chord that moves by a word has an arrow in its place.
  case control(Unicode.Scalar)
  /// One of F1 to F12.
  case function(Int)
  /// The keys that press, go back and edit.
  case enter, escape, tab, backTab, backspace, delete, insert
  /// The keys that move.
  case up, down, left, right, home, end, pageUp, pageDown
  /// One notch of the mouse wheel.
  case scrollUp, scrollDown
  /// A chord that means nothing to an app, such as most with Alt.
  case unbound

  /// The key that a terminal means by one scalar, which may be a control character.
  package init(typing scalar: Unicode.Scalar) {
    switch scalar.value {
    case 0x0a, 0x0d: self = .enter
    case 0x09: self = .tab
    case 0x08, 0x7f: self = .backspace
    case 0x1b: self = .escape
    case 1...26: self = .control(Unicode.Scalar(UInt8(scalar.value + 0x60)))
    case 0..<0x20, 0x80..<0xa0: self = .unbound
    default: self = .character(scalar)
    }
  }
}

/// Something that the user did.
package enum Event: Equatable, Sendable {
  case key(Key)
  case paste(String)
  case click(Point)
  case resize(Size)
}
