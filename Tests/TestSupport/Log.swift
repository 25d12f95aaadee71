/// What a test has heard, in order.
@MainActor
package final class Log {
  package private(set) var lines: [String] = []

  package init() {}

  package func add(_ line: String) { lines.append(line) }

  /// Returns the lines so far, and starts again.
  package func take() -> [String] {
    defer { lines = [] }
    return lines
  }
}
