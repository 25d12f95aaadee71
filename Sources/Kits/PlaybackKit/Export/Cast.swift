import AppKernel
import FileKit

/// Watches a tape without waiting, and keeps what it sees as an asciicast, version 2.
@MainActor
package final class Cast: Audience {
  package let isWatching: Bool = true

  private let draw: (Session) -> Canvas
  private var size: Size?
  private var last: Canvas?
  private var time: Duration = .zero
  private var events: [(time: Duration, code: String, data: String)] = []

  package init(draw: @escaping (Session) -> Canvas) { self.draw = draw }

  package func watch(_ session: Session, for duration: Duration) {
    let frame = draw(session)
    defer {
      last = frame
      time += duration
    }
    guard frame != last else { return }
    var output = "\u{1b}[?25l"
    if frame.size != last?.size {
      if size != nil { events.append((time, "r", "\(frame.size.columns)x\(frame.size.rows)")) }
      size = size ?? frame.size
      output += "\u{1b}[2J"
    }
    for y in 0..<frame.size.rows where frame.changedColumns(inRow: y, since: last) != nil {
      output +=
        "\u{1b}[\(y + 1);1H" + frame.runs(inRow: y).map { $0.style.escape + $0.text }.joined()
    }
    output += Style.plain.escape
    if let cursor = frame.cursor { output += "\u{1b}[\(cursor.y + 1);\(cursor.x + 1)H\u{1b}[?25h" }
    events.append((time, "o", output))
  }

  package func text() throws -> String {
    let size = size ?? .standard
    let header =
      #"{"version": 2, "width": \#(size.columns), "height": \#(size.rows), "env": {"TERM": "xterm-256color"}}"#
    // The last event holds the last frame for its time, and gives the cursor back.
    let lines = try (events + [(time, "o", "\u{1b}[?25h")]).map { event in
      let seconds = Double(event.time.milliseconds) / 1000
      return "[\(seconds), \"\(event.code)\", \(try JSON.text(of: event.data, isPretty: false))]"
    }
    return ([header] + lines).map { $0 + "\n" }.joined()
  }
}

extension Style {
  fileprivate var escape: String {
    let traits = (isBold ? ";1" : "") + (isUnderlined ? ";4" : "") + (isReversed ? ";7" : "")
    return "\u{1b}[0\(traits)\(color.paletteIndex.map { ";38;5;\($0)" } ?? "")m"
  }
}
