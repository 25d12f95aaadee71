/// The text of a field and its caret, which is always between two whole characters.
struct EditedLine {
  static let limit: Int = 1000
  /// Real characters are far shorter. Without this, one could take any number of accents.
  private static let bytesPerCharacter: Int = 128

  private(set) var characters: [Character] = []
  var caret: Int = 0 { didSet { caret = caret.clamped(to: 0, characters.count) } }

  /// Inserts as much as fits. False means that some was cut.
  mutating func insert(_ text: String) -> Bool {
    // An accent or a joiner makes one character with the one before, so that is split again too.
    let start = max(0, caret - 1)
    let offered = Array(String(characters[start..<caret]) + text)
    let room = Self.limit - characters.count + (caret - start)
    let taken = offered.prefix(room).prefix { $0.utf8.count <= Self.bytesPerCharacter }
    guard taken.count >= caret - start else { return false }
    characters.replaceSubrange(start..<caret, with: taken)
    caret = start + taken.count
    return taken.count == offered.count
  }

  mutating func delete(from start: Int, to end: Int) {
    let range = (start..<end).clamped(to: characters.indices)
    characters.removeSubrange(range)
    caret = range.lowerBound
  }

  /// Where the word before the caret begins.
  var wordStart: Int {
    let end = characters[..<caret].lastIndex { !$0.isWhitespace } ?? 0
    return characters[..<end].lastIndex(where: \.isWhitespace).map { $0 + 1 } ?? 0
  }
}
