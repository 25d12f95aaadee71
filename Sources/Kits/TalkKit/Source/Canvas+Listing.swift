import PlaybackKit

extension Canvas {
  /// Draws the part of a source file around its marked line. Long lines wrap and are never cut.
  /// `lead` is the share of the rows, in tenths, that goes to what comes before the mark.
  mutating func draw(_ listing: Listing, in area: Rect, lead: Int = 7) {
    guard area.height > 0, !listing.lines.isEmpty else { return }
    let anchor = (listing.markedLine ?? 0).clamped(to: 0, listing.lines.count - 1)
    let near = max(0, anchor - area.height)..<min(listing.lines.count, anchor + area.height)
    let gutter = String(near.upperBound).count + 2
    let rows = near.flatMap { index in
      SourceLine(listing.lines[index]).wrapped(to: max(8, area.width - gutter)).enumerated()
        .map { (index: index, isFirst: $0 == 0, line: $1) }
    }
    let markStart = rows.firstIndex { $0.index == anchor } ?? 0
    let spare = max(0, area.height - rows.count { $0.index == anchor })
    let top = (markStart - spare * lead / 10).clamped(to: 0, rows.count - area.height)
    // The tail of a wrapped line makes no sense without its start.
    let first = rows[top...].firstIndex(where: \.isFirst) ?? top

    let outer = clip
    clip = area.intersection(outer)
    for (offset, row) in rows.dropFirst(first).prefix(area.height).enumerated() {
      let y = area.y + offset
      let isMarked = row.index == listing.markedLine
      if isMarked { fill(area.row(offset), style: .focused) }
      if row.isFirst {
        let number = String(row.index + 1)
        if isMarked { draw("▸", x: area.x, y: y, style: .focused) }
        draw(
          number, x: area.x + gutter - 1 - number.count, y: y, style: isMarked ? .focused : .muted)
      }
      var x = area.x + gutter
      for span in row.line.spans {
        x = draw(span.text, x: x, y: y, style: isMarked ? .focused : span.style)
      }
    }
    clip = outer
  }
}
