import AppKernel
import FileKit

/// What `dump --format json` prints. Its keys are kept from release to release.
package struct StateDump: Encodable {
  /// Writes `null`, where `Encodable` would leave the key out.
  private struct Nullable: Encodable {
    let value: String?

    func encode(to encoder: any Encoder) throws { try value.encode(to: encoder) }
  }

  private let tab: String
  private let stacks: [String: [String]]
  private let modals: [String]
  private let link: Nullable
  private let alive: [String]
  private let completions: [Trace.Completion]
  private let leaks: [String]
  private let orphans: [String]
  private let screen: [String]

  @MainActor
  package init(_ session: Session, frame: Canvas) {
    tab = session.tab
    stacks = Dictionary(session.tabs.map { ($0.tabName, $0.screens.map(\.title)) }) {
      first, _ in first
    }
    modals = session.modals
    link = Nullable(value: session.link)
    alive = session.tracker.alive
    completions = session.tracker.trace.completions
    leaks = session.tracker.leaks.map(\.name)
    orphans = session.tracker.orphans.map(\.name)
    screen = frame.rows
  }
}
