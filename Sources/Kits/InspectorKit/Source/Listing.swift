import AppKernel
import FileKit

/// A source file, with the line that matters.
package struct Listing: Sendable {
  package let name: String
  package let lines: [String]
  /// Counted from 0.
  package var markedLine: Int?

  package init(name: String, source: String) {
    self.name = Path.name(of: name)
    lines = source.trimmedAtEnd.lines.map {
      $0.contains("\t") ? $0.replacing("\t", with: "  ") : $0
    }
  }
}
