import FileKit
import Platform
import XcodeProject

/// The pods that a clone has in its own folders, for when `pod install` has not been run.
/// A podspec is Ruby, which is never run. Only the patterns that it spells out are read.
struct DevelopmentPods {
  private(set) var libraries: [Library] = []

  init(lockFile: String) throws(Diagnostic) {
    guard Path.isRegularFile(lockFile) else { return }
    let lock = try Self.lines(of: lockFile).joined(separator: "\n")
    for pod in lock.matches(of: /\n  "?([^\s:"]+)"?:\n    :path: "?([^"\n]+)/) {
      let place = Path.join(Path.folder(of: lockFile), String(pod.2))
      let spec = place.fileExtension == "podspec" ? place : Path.join(place, pod.1 + ".podspec")
      guard let spec = Path.resolved(spec) else { continue }
      let lines = Self.installed(try Self.lines(of: spec)) { lock.contains("/\($0) (") }
      let files = try Path.files(below: Path.folder(of: spec))
      func matching(_ keys: String...) -> [String] {
        Self.values(of: keys, in: lines).flatMap {
          Self.paths(matching: $0, among: files, in: Path.folder(of: spec))
        }.withoutRepeats
      }
      let excluded = matching("exclude_files")
      libraries.append(
        Library(
          name: (Self.values(of: ["module_name"], in: lines).first ?? String(pod.1)).asIdentifier,
          sources: matching("source_files").filter {
            $0.fileExtension == "swift" && !excluded.contains($0)
          },
          resources: matching("resource", "resources"),
          flags: ["-swift-version", "5", "-DDEBUG", "-DCOCOAPODS"], settingsFiles: [lockFile, spec])
      )
    }
  }

  private static func lines(of path: String) throws(Diagnostic) -> [String] {
    try TextFile(path: path, limit: .init("CocoaPods file", mebibytes: 4)).text.lines.map(
      \.trimmedAtEnd)
  }

  /// Without the blocks for tests, and for the subspecs that the app does not use.
  private static func installed(_ lines: [String], usesSubspec: (Substring) -> Bool) -> [String] {
    var skippedIndent: Int?
    return lines.filter { line in
      let indent = line.prefix(while: \.isWhitespace).count
      if let skipped = skippedIndent {
        if line.trimmed == "end", indent <= skipped { skippedIndent = nil }
        return false
      }
      let subspec = line.firstMatch(of: /\.subspec[ (]+["']([^"']+)/)?.1
      if line.contains(/\.(test|app)_spec\b.*\bdo\b/) || subspec.map(usesSubspec) == false {
        skippedIndent = indent
      }
      return !line.trimmed.hasPrefix("#")
    }
  }

  private static func values(of keys: [String], in lines: [String]) -> [String] {
    lines.joined(separator: "\n")
      .matches(of: /(\w*)\.(\w+)\s*=\s*\[?((?:\s*["'][^"'\n]*["']\s*,?)+)/)
      .filter {
        keys.contains(String($0.2)) && !["osx", "macos", "tvos", "watchos"].contains($0.1)
      }
      .flatMap { $0.3.matches(of: /["']([^"']*)["']/).map { String($0.1) } }
  }

  private static func paths(matching pattern: String, among files: [String], in folder: String)
    -> [String]
  {
    if let choice = pattern.firstMatch(of: /\{([^{}]*)\}/) {
      return choice.1.split(separator: ",").flatMap {
        paths(
          matching: pattern.replacing(choice.0, with: String($0).trimmed, maxReplacements: 1),
          among: files,
          in: folder)
      }
    }
    // A pattern that names a folder takes the files in it.
    let patterns = [pattern, pattern + "/*"].map { String($0.trimmingPrefix("./")) }
    return files.filter { file in
      let path = String(file.dropFirst(folder.count + 1))
      return patterns.contains {
        fnmatch($0.replacing("**/", with: "*"), path, $0.contains("**") ? 0 : FNM_PATHNAME) == 0
      }
    }
  }
}
