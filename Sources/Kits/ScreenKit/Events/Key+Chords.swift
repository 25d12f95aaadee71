extension Key {
  /// The keys that are held with another. The bits are xterm's.
  package struct Modifiers: OptionSet, Sendable {
    package let rawValue: Int

    package init(rawValue: Int) { self.rawValue = rawValue }

    package static let shift: Modifiers = Modifiers(rawValue: 1)
    package static let alt: Modifiers = Modifiers(rawValue: 2)
    package static let control: Modifiers = Modifiers(rawValue: 4)
  }

  // These have no cases of their own, because programs switch over `Key` with no default.
  /// Moves by a word in a field, and is a plain arrow elsewhere.
  package static let controlLeft: Key = .control("←")
  package static let controlRight: Key = .control("→")
  /// Moves by a word in a field, and does nothing elsewhere.
  package static let altLeft: Key = .control("⇠")
  package static let altRight: Key = .control("⇢")

  /// What this key means with `modifiers` held, on a terminal and in a tape alike.
  package func held(with modifiers: Modifiers) -> Key {
    if modifiers.contains(.alt) {
      switch self {
      case .left, .altLeft, .controlLeft: return .altLeft
      case .right, .altRight, .controlRight: return .altRight
      case _ where modifiers.contains(.control): return .unbound
      case .character("b"), .character("B"): return .altLeft
      case .character("f"), .character("F"): return .altRight
      case .backspace: return .control("w")
      default: return .unbound
      }
    }
    switch self {
    case .left where modifiers.contains(.control): return .controlLeft
    case .right where modifiers.contains(.control): return .controlRight
    case .tab where modifiers.contains(.shift): return .backTab
    case .character(let scalar) where modifiers.contains(.control):
      guard (0x40...0x7a).contains(scalar.value) else { return .unbound }
      return Key(typing: Unicode.Scalar(UInt8(scalar.value & 0x1f)))
    case .character(let scalar) where modifiers.contains(.shift):
      return .character(String(scalar).uppercased().unicodeScalars.first ?? scalar)
    default: return self
    }
  }
}
