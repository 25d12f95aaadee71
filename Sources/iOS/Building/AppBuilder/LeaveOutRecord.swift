import AppManifest
import FileKit

/// What the last build of a module left out, so that the next need not find all that again.
struct LeaveOutRecord: Codable {
  /// It changes with the module's flags and with anything that it depends on.
  let shape: String
  var originals: [SourceText]
  var remaining: [SourceText]
  var leftOut: LeftOut = LeftOut()

  init(shape: String, files: [SourceText]) {
    self.shape = shape
    originals = files
    remaining = files
  }

  /// The files that have not changed start as they ended, unless a change could bring back code of theirs.
  mutating func resume(from old: LeaveOutRecord) {
    let saved = originals.filter { !old.originals.contains($0) }
    let changed = saved + old.originals.filter { !originals.contains($0) }
    let names = Set(changed.map { Path.name(of: $0.path) })
    let kept = old.leftOut.omissions.filter { !names.contains($0.file) }
    let needed = Set(
      kept.flatMap { $0.effects ?? [] }.compactMap {
        if case .runs(let name) = $0 { name } else { nil }
      }
        + old.leftOut.wanted.flatMap { $0.split(separator: ".").map(String.init) })
    // Only a new name can bring code back, unless a line that was left out has changed.
    let declared = saved.flatMap { file in
      let before = old.originals.first { $0.path == file.path }?.text.lines ?? []
      let edited = old.leftOut.omissions.filter { $0.file == Path.name(of: file.path) }.flatMap(
        \.lines
      )
      .compactMap { before.dropFirst($0 - 1).first }.filter { !file.text.contains($0) }
      let known = edited.isEmpty ? Self.declaredNames(in: before.joined(separator: "\n")) : []
      return Self.declaredNames(in: file.text).subtracting(known)
    }
    guard shape == old.shape, needed.isDisjoint(with: declared) else { return }
    remaining = originals.map { file in
      old.originals.firstIndex(of: file).map { old.remaining[$0] } ?? file
    }
    (leftOut.omissions, leftOut.wanted) = (kept, kept.isEmpty ? [] : old.leftOut.wanted)
  }

  private static func declaredNames(in text: String) -> Set<String> {
    let declaration = /\b(?:func|var|let|case|class|struct|enum|actor|protocol|typealias)\s+(\w+)/
    return Set(text.matches(of: declaration).map { String($0.1) })
  }
}
