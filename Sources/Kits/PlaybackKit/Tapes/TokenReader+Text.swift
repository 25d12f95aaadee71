import FileKit

extension TokenReader {
  /// The commands that VHS has too, apart from keys.
  static let sharedCommands: [String] = [
    "Type", "Sleep", "Set", "Wait", "Source", "Copy", "Paste", "Hide", "Show", "Ctrl", "Alt",
    "Shift", "Output", "Screenshot", "Require", "Env",
  ]

  static let commands: [String] =
    sharedCommands + [
      "Select", "Expect", "Open", "Click", "Resize", "Snapshot", "Restart", "Chapter", "Caption",
      "Note", "Code", "Slide", "Point", "Unfold", "Send", "Panel",
    ] + Key.named.map(\.name)

  /// Whether the next token is the name of a command, in any letter case.
  var isAtCommand: Bool {
    let word = token.text.lowercased()
    return token.kind == .word && Self.commands.contains { $0.lowercased() == word }
  }

  /// What `Type` and `Copy` take: strings and bare words, joined by spaces as VHS joins them.
  mutating func typedText() throws(Diagnostic) -> String {
    var pieces: [String] = []
    var isAfterString = false
    while token.kind == .string || isAtBareWord(isFirst: pieces.isEmpty, isAfterString) {
      isAfterString = token.kind == .string
      pieces.append(advance())
    }
    let isCutShort = !isAfterString && isOnSameLine && token.kind != .word
    guard !pieces.isEmpty, !isCutShort else { throw expected("text in quotes") }
    return pieces.joined(separator: " ")
  }

  private func isAtBareWord(isFirst: Bool, _ isAfterString: Bool) -> Bool {
    guard token.kind == .word, isOnSameLine else { return false }
    // In `Type "a" Expct "b"`, a misspelt command must not be typed and so go unchecked.
    if isAfterString { return !isAtCommand && token.text.first?.isUppercase == false }
    let keywords = isFirst ? Self.sharedCommands + Key.named.map(\.name) : Self.commands
    return !keywords.contains(token.text)
  }
}
