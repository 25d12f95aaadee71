import InspectorKit

/// Plays a tape on a display, in real time. Space pauses it; `q`, Esc and Ctrl+C stop it.
@MainActor
package final class Screening: Audience {
  package private(set) var isWatching: Bool = true

  private let player: Player
  private let stage: Stage
  private let inspector: Inspector
  private let speed: Double

  package init(_ launcher: Launcher, on stage: Stage, speed: Double) {
    player = Player(launcher, room: stage.display.size)
    inspector = Inspector(app: launcher.app)
    self.stage = stage
    self.speed = speed
    player.audience = self
  }

  /// Throws at the first expectation that fails.
  package func play(_ tape: Tape) async throws {
    for command in tape.commands where isWatching {
      try await player.perform(command)
      // Between commands, so that a `Select` never finds its screen replaced half-way.
      if stage.display.size != player.room { player.resizeRoom(to: stage.display.size) }
    }
    if isWatching, let session = player.session { await watch(session, for: .seconds(1)) }
  }

  package func watch(_ session: Session, for time: Duration) async {
    let deadline = stage.display.now + time / speed
    var isPaused = false
    repeat {
      stage.show(inspector.picture(of: session), of: session)
      switch await stage.next(timeout: isPaused ? nil : deadline - stage.display.now) {
      case .closed, .event(.key(.control("c"))), .event(.key(.character("q"))),
        .event(.key(.escape)):
        isWatching = false
      case .event(.key(.character(" "))): isPaused.toggle()
      default: break
      }
    } while isWatching && (isPaused || stage.display.now < deadline)
  }
}
