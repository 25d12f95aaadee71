import FileKit
import InspectorKit
import PlaybackKit

/// Where the parts of a talk go on a display of one size, and how they are drawn.
struct TalkLayout {
  let size: Size
  private let talk: Talk
  /// Enough for the longest caption, so that the app does not change size from step to step.
  private let captionRows: Int

  init(_ talk: Talk, size: Size) {
    self.talk = talk
    self.size = size
    let longest =
      talk.steps.map { $0.caption.wrapped(to: max(1, size.columns - 4)).count }.max() ?? 1
    captionRows = longest.clamped(to: 1, size.rows - Size.smallestUsable.rows - 2)
  }

  private var padding: Int { size.rows >= 32 ? 1 : 0 }

  /// The room above the caption, for the app or for code.
  var room: Size {
    Size(columns: size.columns, rows: size.rows - captionRows - 2 - 2 * padding).clamped
  }

  func draw(_ listing: Listing, on canvas: inout Canvas) {
    let area = Rect(room).centered(width: 88).inset(left: size.columns > 88 ? 1 : 0)
    canvas.draw(listing.name, in: area.row(0).inset(left: 1), style: .accent.bold)
    canvas.draw(listing, in: area.inset(top: 1 + padding), lead: 3)
  }

  /// Draws the chapter and the position on a rule, the caption, and a line of keys and status.
  func drawCaption(step: Int, text: String, keys: [String], status: String, on canvas: inout Canvas)
  {
    let bar = Rect(size).inset(top: room.rows)
    canvas.fill(bar)
    canvas.fill(bar.row(0), with: "─", style: .accent)
    let position = " \(step + 1)/\(talk.steps.count) "
    let title = talk.chapterTitle(at: step)
    if !title.isEmpty {
      canvas.draw(
        " \(title) ", in: bar.row(0).inset(left: 1, right: position.width + 2), style: .accent.bold)
    }
    canvas.draw(position, x: bar.maxX - position.width - 1, y: bar.y, style: .accent.bold)

    let body = bar.inset(left: 2, top: 1 + padding, right: 2)
    var lines = text.wrapped(to: max(1, body.width))[...]
    if lines.count > captionRows {
      lines =
        lines.prefix(captionRows - 1) + [lines.dropFirst(captionRows - 1).joined(separator: " ")]
    }
    for (index, line) in lines.enumerated() {
      canvas.draw(line, in: body.row(index), style: .plain.bold)
    }

    let foot = body.row(body.height - 1)
    let note = status.truncated(to: keys.isEmpty ? foot.width : foot.width * 2 / 3)
    canvas.draw(note, x: foot.maxX - note.width, y: foot.y, style: .muted)
    let keyRoom = foot.inset(right: note.width + 1)
    var shown = keys[...]
    while shown.count > 1, shown.reduce(0, { $0 + $1.width + 3 }) > keyRoom.width {
      shown.removeFirst()
    }
    var x = keyRoom.x
    for key in shown {
      x =
        canvas.draw(" \(key) ", in: keyRoom.inset(left: x - keyRoom.x), style: .plain.reversed) + 1
    }
  }

  /// Draws a list in a box over everything else.
  func drawMenu(_ title: String, rows: [String], selected: Int?, on canvas: inout Canvas) {
    canvas.dim()
    let width = (rows + [title]).map(\.width).max() ?? 0
    let box = Rect(room).centered(width: width + 10, height: rows.count + 4)
    canvas.fill(box)
    canvas.drawBox(box, style: .accent)
    canvas.drawCentered(" \(title) ", in: box.row(0), style: .plain.bold)
    let list = box.inset(left: 3, top: 2, right: 3, bottom: 2)
    let first = ((selected ?? 0) - list.height / 2).clamped(to: 0, rows.count - list.height)
    for (offset, row) in rows.dropFirst(first).prefix(list.height).enumerated() {
      let isSelected = first + offset == selected
      canvas.draw(
        "\(isSelected ? "▸" : " ") \(row) ", in: list.row(offset),
        style: isSelected ? .focused : .plain)
    }
  }
}
