import Dispatch
import FileKit

/// A regular expression from a tape, in Swift's syntax. `^` and `$` match at each row.
package final class Pattern: @unchecked Sendable {
  private static let longest: Int = 1000
  private static let secondsAllowed: Int = 2

  let source: String
  private let regex: Regex<AnyRegexOutput>
  private let place: Place

  init(_ source: String, at place: Place) throws(Diagnostic) {
    guard source.utf8.count <= Self.longest else {
      throw Diagnostic("too long: the limit for a regex is 1,000 bytes", at: place)
    }
    do {
      regex = try Regex(source).anchorsMatchLineEndings().wordBoundaryKind(.simple)
    } catch {
      throw Diagnostic("bad regex /\(source)/: \(error)", at: place)
    }
    self.source = source
    self.place = place
    _ = try matches("")
  }

  /// The engine backtracks and cannot be interrupted, so it runs on a thread that can be left.
  func matches(_ text: String) throws(Diagnostic) -> Bool {
    let done = DispatchSemaphore(value: 0)
    // The semaphore orders the one write before the one read.
    nonisolated(unsafe) var isMatch = false
    DispatchQueue(label: "regex").async {
      isMatch = (try? self.regex.firstMatch(in: text)) != nil
      done.signal()
    }
    guard done.wait(timeout: .now() + .seconds(Self.secondsAllowed)) == .success else {
      let limit = "the limit for a match is \(Self.secondsAllowed) seconds"
      throw Diagnostic("bad regex /\(source)/: \(limit). Take out repeats of repeats", at: place)
    }
    return isMatch
  }
}
