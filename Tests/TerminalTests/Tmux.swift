import TestSupport

/// A real terminal emulator, on a socket of its own.
struct Tmux {
  private let scratch: Scratch

  /// Runs `body` with `command` in a window of 80 by 24, and then ends that server.
  static func run(_ command: String, _ body: (Tmux) async throws -> Void) async throws {
    let tmux = Tmux(scratch: try Scratch())
    try await tmux("-f /dev/null new-session -d -x 80 -y 24 \"\(command)\"")
    do { try await body(tmux) } catch {
      try await tmux("kill-server")
      throw error
    }
    try await tmux("kill-server")
  }

  @discardableResult
  func callAsFunction(_ arguments: String) async throws -> String {
    try await shell("tmux -u -S \(scratch.path("socket")) \(arguments)")
  }

  var screen: String { get async throws { try await self("capture-pane -p") } }

  /// Sends keys as tmux names them, and waits for `text` to show.
  func press(_ keys: String, until text: String) async throws {
    if !keys.isEmpty { try await self("send-keys \(keys)") }
    var last = ""
    try await eventually("no \(text) in\n\(last)") {
      last = try await screen
      return last.contains(text)
    }
  }
}
