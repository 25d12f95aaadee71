import FileKit

/// A source file, with the line that matters.
package struct Listing: Sendable {
  static let limit: TextFile.Limit = TextFile.Limit("source file", mebibytes: 4)

  package let name: String
  package let lines: [String]
  /// Counted from 0.
  package var markedLine: Int?

  package init(name: String, source: String) {
    self.name = Path.name(of: name)
    lines = source.trimmedAtEnd.lines.map {
      $0.contains("\t") ? $0.replacing("\t", with: "  ") : $0
    }
  }

  /// Finds what `Code` names: the speaker's own file beside the tape, or else one of the app's.
  @MainActor
  init(file: String, text: String?, app: App, at place: Place) throws {
    let path = Path.join(Path.folder(of: place.file), file)
    let own = Path.isRegularFile(path) ? try TextFile(path: path, limit: Self.limit).text : nil
    guard let source = own ?? app.source(named: file) else {
      let advice = file.suggestion(from: app.sources.keys.sorted())
      throw TapeFailure("there is no source file \(file.quoted)\(advice)", at: place)
    }
    self.init(name: file, source: source)
    guard let text else { return }
    markedLine = lines.firstIndex { $0.contains(text) }
    if markedLine == nil { throw TapeFailure("\(name) has no line with \(text.quoted)", at: place) }
  }
}
