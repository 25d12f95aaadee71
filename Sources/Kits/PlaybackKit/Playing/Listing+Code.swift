import FileKit
import InspectorKit

extension Listing {
  /// Finds what `Code` names: the speaker's own file beside the tape, or else one of the app's.
  @MainActor
  init(file: String, text: String?, app: App, at place: Place) throws {
    let path = Path.join(Path.folder(of: place.file), file)
    let own = Path.isRegularFile(path) ? try TextFile(path: path, limit: App.sourceLimit).text : nil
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
