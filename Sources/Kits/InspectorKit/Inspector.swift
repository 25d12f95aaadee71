import AppKernel
import FileKit

/// Draws an app with the inspector beside it. It only reads, and holds nothing of the app's.
@MainActor
package final class Inspector {
  private let app: App
  private var listings: [String: Listing?] = [:]
  /// Most keys only move the focus, and leave the pane as it was.
  private var lastPane: (contents: Contents, canvas: Canvas)?

  /// Everything that the pane is drawn from.
  private struct Contents: Equatable {
    let size: Size
    let tree: [TreeRow]
    let leaks: [Fault]
    let orphans: [Fault]
    let unattributed: [String]
    /// Nil on the tree's panel.
    let references: [Tie]?
    let events: [TraceEvent]
    let latestCount: Int
    let site: CallSite?
  }

  package init(app: App) { self.app = app }

  package func picture(of session: Session) -> Picture {
    let surface = session.window.render()
    var picture = Picture(surface)
    let least = Size.smallestUsable
    guard session.showsInspector, session.size.columns >= least.columns,
      session.size.rows >= least.rows
    else { return picture }
    picture.canvas = Canvas(size: session.size)
    let x = session.window.size == session.size ? 0 : session.window.size.columns
    if x > 0 { picture.canvas.draw(surface.canvas) }
    let pane = pane(
      for: session, size: Size(columns: session.size.columns - x, rows: session.size.rows))
    picture.canvas.copy(pane.bounds, of: pane, to: Point(x: x, y: 0))
    return picture
  }

  private func pane(for session: Session, size: Size) -> Canvas {
    let tracker = session.tracker
    let references = session.panel == .references ? tracker.references : nil
    let verdict = tracker.sinceLastNavigation
    let contents = Contents(
      size: size, tree: references == nil ? TreeRow.all(in: session, verdict: verdict) : [],
      leaks: verdict.leaks, orphans: verdict.orphans, unattributed: verdict.unattributed,
      references: references,
      events: tracker.trace.events.suffix(size.rows), latestCount: tracker.trace.latestCount,
      site: tracker.trace.lastSite)
    if let lastPane, lastPane.contents == contents { return lastPane.canvas }
    let canvas = draw(contents)
    lastPane = (contents, canvas)
    return canvas
  }

  private func draw(_ contents: Contents) -> Canvas {
    var canvas = Canvas(size: contents.size)
    canvas.fill(Rect(x: 1, y: 0, width: 1, height: contents.size.rows), with: "│", style: .muted)
    var rest = canvas.bounds.inset(left: 3)
    let gap = rest.height >= 30 ? 1 : 0
    func section(_ title: String, rows: Int) -> Rect {
      guard rows > 0 else { return rest.inset(bottom: rest.height) }
      canvas.drawRule(title, in: rest.row(0), style: .plain.bold)
      defer { rest = rest.inset(top: 1 + rows + gap) }
      return Rect(x: rest.x, y: rest.y + 1, width: rest.width, height: rows)
    }

    let top = rest.row(0)
    if let ties = contents.references {
      let panel = ReferencesPanel(
        ties: ties, leaks: contents.leaks, orphans: contents.orphans,
        unattributed: contents.unattributed)
      let lines = panel.lines(
        width: rest.width, atMost: rest.height >= 30 ? rest.height * 2 / 3 : rest.height - 1)
      let area = section("References", rows: max(lines.count, rest.height / 2))
      for (index, line) in lines.enumerated() { canvas.draw(line, in: area.row(index)) }
    } else {
      let problems = Self.problems(in: contents, width: rest.width).prefix(max(2, rest.height / 4))
      let treeRows = min(max(contents.tree.count, rest.height / 5), max(3, rest.height / 2 - 1))
      let tree = section("Coordinators", rows: treeRows + problems.count)
      canvas.drawTree(contents.tree, in: tree.inset(bottom: problems.count))
      for (index, line) in problems.enumerated() {
        canvas.draw(
          line, in: tree.row(min(contents.tree.count, treeRows) + index), style: .danger.bold)
      }
    }
    // The key is named here, as the app's own footer is part of users' snapshots.
    let hint = " ^R \(contents.references == nil ? "references" : "tree")"
    if top.width >= 28 { canvas.draw(hint, x: top.maxX - hint.width, y: top.y, style: .muted) }
    guard rest.height >= 3 else { return canvas }

    let listing = contents.site.flatMap(listing)
    let shared = rest.height - 2 - gap
    // What has just happened stands out from the history, and takes rows from the source if it must.
    let width = rest.width
    let latest = contents.events.suffix(contents.latestCount).flatMap { $0.lines(width: width) }
    let sourceRows = min(shared - max(3, shared * 2 / 5), max(shared / 3, shared - latest.count))
    let events = section(
      "Events", rows: listing == nil || shared < 5 ? rest.height - 1 : shared - sourceRows)
    let history = contents.events.suffix(events.height).dropLast(contents.latestCount)
    let lines =
      history.flatMap { $0.lines(width: width) }.map { (text: $0.text, style: Style.muted) }
      + latest
    for (index, line) in lines.suffix(events.height).enumerated() {
      canvas.draw(line.text, in: events.row(index), style: line.style)
    }
    if let listing, let line = contents.site?.line, rest.height >= 2 {
      let area = section("\(listing.name):\(line)", rows: rest.height - 1)
      canvas.draw(listing, in: area)
    }
    return canvas
  }

  /// A line for each kind of leak or orphan, which says what is wrong.
  private static func problems(in contents: Contents, width: Int) -> [String] {
    [("✗ leak", contents.leaks), ("? orphan", contents.orphans)].flatMap { label, faults in
      faults.tallied.flatMap { fault, count in
        let loop =
          fault.cause?.kind == .cycle ? ": \(fault.cause?.path.joined(separator: " → ") ?? "")" : ""
        return "\(label)\(count): \(fault.name) \(fault.reason)\(loop)".hanging(to: width)
      }
    }
  }

  private func listing(for site: CallSite) -> Listing? {
    if listings[site.file] == nil {
      listings[site.file] = .some(
        app.source(named: site.file).map { Listing(name: site.file, source: $0) })
    }
    var listing = listings[site.file] ?? nil
    listing?.markedLine = site.line - 1
    return listing
  }
}

extension Canvas {
  /// Draws a title at the start of a line that runs the width of `row`.
  package mutating func drawRule(_ title: String, in row: Rect, style: Style) {
    fill(row, with: "─", style: .muted)
    draw(title.truncated(to: row.width - 1) + " ", in: row, style: style)
  }
}

extension String {
  /// The text wrapped so that its later lines stand in from its first.
  func hanging(to width: Int) -> [String] {
    guard self.width > width else { return [self] }
    return wrapped(to: width - 2).enumerated().map { $0 == 0 ? $1 : "  " + $1 }
  }
}
