extension Window {
  /// Draws the app as it is now. The result refers to controls, so keep only its canvas.
  package func render() -> Surface {
    var surface = Surface(size: size, now: clock.now)
    let bounds = surface.canvas.bounds
    let least = Size.smallestUsable
    guard size.columns >= least.columns, size.rows >= least.rows else {
      let lines = "too small\nneeds \(least.columns) by \(least.rows)".wrapped(to: size.columns)
      let area = bounds.centered(width: size.columns, height: lines.count)
      for (y, line) in lines.enumerated() { surface.canvas.drawCentered(line, in: area.row(y)) }
      return surface
    }
    let focus = focusedControl
    surface.panel = bounds.inset(top: tabBarController == nil ? 0 : 1, bottom: 2)
    if let tabBarController { drawTabs(of: tabBarController, on: &surface) }
    for layer in visibleLayers {
      // Only the top layer has the focus and takes clicks.
      surface.focus = focus
      if layer !== rootViewController { surface.targets = [] }
      if let width = layer.floatingWidth {
        surface.drawFloating(layer, width: width)
      } else {
        surface.drawPanel(layer, in: surface.panel, isModal: layer !== rootViewController)
      }
    }
    drawBreadcrumb(in: bounds.row(size.rows - 2).inset(left: 1, right: 1), on: &surface.canvas)
    drawHints(
      for: focus, in: bounds.row(size.rows - 1).inset(left: 1, right: 1), on: &surface.canvas)
    return surface
  }

  private func drawTabs(of tabs: TabBarController, on surface: inout Surface) {
    let labels = tabs.viewControllers.enumerated().map { " \($0 + 1) \($1.displayName) " }
    let gap = labels.reduce(1) { $0 + $1.width + 2 } <= size.columns ? 2 : 0
    let isBlocked = usableTabs == nil
    var x = gap / 2
    for (index, label) in labels.enumerated() {
      let style: Style = isBlocked ? .muted : index == tabs.selectedIndex ? .plain.bold : .plain
      let end = surface.canvas.draw(
        label, x: x, y: 0, style: index == tabs.selectedIndex ? style.reversed : style)
      surface.addTarget(.tab(index), in: Rect(x: x, y: 0, width: end - x, height: 1))
      x = end + gap
    }
  }

  private func drawBreadcrumb(in row: Rect, on canvas: inout Canvas) {
    if let notice {
      canvas.draw("! \(notice)", in: row, style: .danger.bold)
      return
    }
    // Help and the like belong to no coordinator, so the screen below speaks for them.
    let names = visibleLayers.reversed().lazy
      .compactMap { $0.activeScreen.flatMap { self.observer?.breadcrumb(for: $0) } }
      .first { !$0.isEmpty }
    let text = (names ?? []).joined(separator: " › ")
    canvas.draw(text.truncatedAtStart(to: row.width), x: row.x, y: row.y, style: .accent)
  }

  /// The keys that always work keep to the right, so that they stay put from screen to screen.
  private func drawHints(for focus: Control?, in row: Rect, on canvas: inout Canvas) {
    let isTyping = focus is TextField
    var hints = focus.map { [$0.hint] } ?? []
    hints.reserveCapacity(4 + keyCommands.count)
    if canGoBack { hints.append(modals.isEmpty ? "Esc back" : "Esc close") }
    let firstGeneral = hints.count
    for command in keyCommands { hints.append(command.hint) }
    if !isTyping { hints.append("? help") }
    hints.append(isTyping ? "^C quit" : "q quit")
    // Where room is short, the ways to get help and to leave stay, and those before them go.
    let kept = isTyping ? 1 : 2
    var width = hints.reduce(-3) { $0 + $1.width + 3 }
    while width > row.width, hints.count > kept {
      width -= hints.remove(at: hints.count - kept - 1).width + 3
    }
    var x = row.x
    for (index, hint) in hints.enumerated() {
      if index == min(firstGeneral, hints.count - kept) { x += row.width - width }
      let key = hint.unicodeScalars.prefix { $0 != " " }
      let end = canvas.draw(hint, x: x, y: row.y, style: .muted)
      canvas.draw(String(key), x: x, y: row.y, style: .plain.bold)
      x = end + 3
    }
  }
}
