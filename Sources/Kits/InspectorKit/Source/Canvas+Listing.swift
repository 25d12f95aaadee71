import AppKernel

extension Canvas {
  /// Draws the part of a source file around its marked line. Long lines wrap and are never cut.
  /// `lead` is the share of the rows, in tenths, that goes to what comes before the mark.
  package mutating func draw(_ listing: Listing, in area: Rect, lead: Int = 9) {
    guard area.height > 0, !listing.lines.isEmpty else { return }
    let anchor = (listing.markedLine ?? 0).clamped(to: 0, listing.lines.count - 1)
    let gutter = String(min(listing.lines.count, anchor + area.height)).count + 2
    func wrap(_ index: Int) -> [(index: Int, isFirst: Bool, line: SourceLine)] {
      let text = listing.lines[index]
      // A narrow pane has no columns to spare for deep indents.
      let spared = area.width < 60 ? text.utf8.prefix { $0 == 0x20 }.count / 2 : 0
      return SourceLine(String(text.dropFirst(spared))).wrapped(to: max(8, area.width - gutter))
        .enumerated().map { (index, $0 == 0, $1) }
    }
    // Grows from the mark by whole lines, as the tail of a wrapped one makes no sense alone.
    var rows = wrap(anchor)
    var (top, bottom) = (anchor, anchor + 1)
    func growUp(to height: Int) {
      while top > 0, rows.count < height, case let above = wrap(top - 1),
        rows.count + above.count <= height
      {
        rows = above + rows
        top -= 1
      }
    }
    growUp(to: rows.count + (area.height - rows.count) * lead / 10)
    while bottom < listing.lines.count, rows.count < area.height {
      rows += wrap(bottom)
      bottom += 1
    }
    growUp(to: area.height)

    let outer = clip
    clip = area.intersection(outer)
    for (offset, row) in rows.prefix(area.height).enumerated() {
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
