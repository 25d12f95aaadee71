import FileKit
import PlaybackKit
import ShopApp

/// What `usher test` would report for a tape, or nothing if it passes.
@MainActor
func report(on tape: String, for app: App = .shop) async -> String {
  do {
    try await Player(Launcher(app)).test(Tape(TextFile(path: "t.tape", text: tape), for: app))
    return ""
  } catch {
    return "\(error)"
  }
}

/// The app as a tape leaves it.
@MainActor
func session(after tape: String, launcher: Launcher? = nil) async throws -> Session {
  let player = Player(try launcher ?? Launcher(.shop))
  for command in try Tape(TextFile(path: "t.tape", text: tape), for: .shop).commands {
    try await player.perform(command)
  }
  guard let session = player.session else { throw Diagnostic("the tape launched nothing") }
  return session
}

let signUp = """
  Type "ada@example.com" Enter Type "correct horse" Enter Select "Agree" Type "424242" Enter

  """
