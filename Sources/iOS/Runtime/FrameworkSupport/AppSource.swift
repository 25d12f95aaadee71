import AppKernel
import Foundation

/// What the rewriter found in the app's source, and what its debug information says.
struct AppSource: SourceIndex {
  private static let lines: SourceLines = {
    let data = try? Data(contentsOf: Bundle.main.bundleURL.appending(path: SourceLines.fileName))
    return data.flatMap { try? JSONDecoder().decode(SourceLines.self, from: $0) } ?? SourceLines()
  }()
  private static let navigatingClasses: Set<String> = Set(
    AppManifest.main?.source.navigatingClasses ?? [])

  var otherScreens: [String] { AppManifest.main?.source.screens ?? [] }

  var leftOut: LeftOutCode? {
    guard let all = AppManifest.main?.source.leftOut, !all.omissions.isEmpty else { return nil }
    let files = Dictionary(grouping: all.omissions, by: \.file).mapValues {
      IndexSet($0.flatMap(\.lines))
    }
    let count = files.values.map(\.count).reduce(0, +)
    let wanted =
      all.wanted.prefix(8).joined(separator: ", ")
      + (all.wanted.count > 8 ? " and \(all.wanted.count - 8) more" : "")
    return LeftOutCode(
      summary:
        "\(count) of \(all.lineCount) lines \(count == 1 ? "was" : "were") left out, for want of \(wanted.isEmpty ? "signatures that Usher lacks" : wanted).",
      places: files.sorted { $0.key < $1.key }.map { file, lines in
        file + ":"
          + lines.rangeView.map {
            $0.count == 1 ? "\($0.lowerBound)" : "\($0.lowerBound)-\($0.upperBound - 1)"
          }.joined(separator: ", ")
      },
      closures: all.omissions.filter(\.capturesSelf).map(\.place))
  }

  func omission(thatCouldCause symptom: LeftOutCode.Symptom, near text: String) -> String? {
    guard let leftOut = AppManifest.main?.source.leftOut else { return nil }
    if case .leak(let names, let isCycle) = symptom {
      let effects = names.map(Effect.releases) + (isCycle ? [] : names.map(Effect.replaces))
      return effects.lazy.compactMap { leftOut.releases[$0] }.first
        ?? leftOut.omissions.first { $0.effects == nil }?.place
    }
    // A bare call to what is missing could still have closed a screen.
    let all = leftOut.omissions.filter {
      $0.effects?.isEmpty != true || symptom == .other && $0.owner != nil
    }
    let near =
      all.first { text.contains($0.place + " ") } ?? all.first { text.contains($0.file) }
      ?? all.first { $0.owner.map(text.contains) == true }
    return (near ?? all.first)?.place
  }

  func declaration(of property: String, in type: AnyClass) -> String? {
    Self.lines.declarations["\(PhoneFrameworks.name(of: type)).\(property)"]
  }

  func store(to property: String, in type: AnyClass) -> String? {
    let lines =
      Self.lines.stores["\(PhoneFrameworks.name(of: type)).\(property)"]
      ?? Self.lines.stores[property]
    return lines?.count == 1 ? lines?.first : nil
  }

  func firstUse(ofClass name: String) -> String? { Self.lines.firstUses[name] }

  func isBaseClass(_ name: String) -> Bool {
    AppManifest.main?.source.baseClasses.contains(name) == true
  }

  func showsScreens(_ type: AnyClass) -> Bool {
    ([type] + superclasses(of: type)).contains {
      Self.navigatingClasses.contains(String(PhoneFrameworks.name(of: $0)))
    }
  }

  func line(ofClosures functions: [UInt]) -> String? {
    functions.reversed().lazy.compactMap(Symbolizer.start).first(where: \.isApps)?.place
  }

  func isOuterClosure(at line: String) -> Bool { Self.lines.outerClosures.contains(line) }
}
