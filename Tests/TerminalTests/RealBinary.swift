import Platform
import TestSupport
import Testing

/// Tests of the built program. They take turns, so that none inherits another's terminal.
@Suite(.serialized, .timeLimit(.minutes(2)))
enum RealBinary {
  /// `USHER_BINARY` runs the same tests on another build, such as the static one.
  static let usher = environmentValue("USHER_BINARY") ?? projectRoot + "/.build/debug/usher"
  /// For a shell, as the checkout's path may have a space in it.
  static let quotedUsher = "'\(usher)'"
  static let trapper = projectRoot + "/.build/debug/trapper"
}

struct GaveUp: Error, CustomStringConvertible {
  let description: String
}

/// Waits for as long as a very busy machine might need.
func eventually(_ failure: @autoclosure () -> String, _ isDone: () async throws -> Bool)
  async throws
{
  let deadline = ContinuousClock.now + .seconds(20)
  while try await !isDone() {
    guard .now < deadline else { throw GaveUp(description: failure()) }
    try await Task.sleep(for: .milliseconds(5))
  }
}

/// Runs a shell script that has no terminal, and returns what it printed.
@discardableResult
func shell(_ script: String) async throws -> String {
  let scratch = try Scratch()
  let whole = "exec </dev/null >\(scratch.path("out")) 2>&1\n\(script)"
  _ = try await PseudoTerminal("/bin/sh", "-c", whole).status()
  return try scratch.read("out")
}
