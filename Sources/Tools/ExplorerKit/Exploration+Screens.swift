import FileKit
import PlaybackKit

extension Exploration {
  /// Works out how many screens the app has, and what to say of those that were not reached.
  @MainActor
  mutating func countScreens(of launcher: Launcher, options: ExplorerOptions) {
    let app = launcher.app
    let scenes =
      (app.flows.first { $0.name == options.flow } ?? app.flows.first)?.screens.map {
        $0.storyboardIdentifier
      } ?? []
    let all =
      scenes.isEmpty ? LifetimeTracker.screenClasses(of: app.framework, shown: screensSeen) : scenes
    let unseen = all.filter { !screensSeen.contains($0) }
    screenCount = all.isEmpty ? nil : all.count
    neverReached = unseen.map { launcher.storyboard.title(of: $0) ?? $0 }
    hints = unseen.prefix(10).compactMap { name in
      app.framework?.source.firstUse(ofClass: name).map { "\(name) is first used at \($0)." }
    }
    let unfilled = fields.filter {
      !$0.isEmpty && options.fills[$0] == nil && app.sampleText[$0] == nil
    }
    hints += unfilled.prefix(3).map {
      "To get past \($0.quoted), add --fill '\($0.replacing("'", with: "'\\''"))=…' or --from TAPE."
    }
    if unfilled.isEmpty { hints.append("To start from further in, add --from TAPE.") }
    let unused = options.fills.keys.filter { !fields.contains($0) }.sorted()
    if !unused.isEmpty {
      notes.append(noteLine(heading: "no field was found for --fill", names: unused.map(\.quoted)))
    }
  }
}
