extension Surface {
  /// Longer lines are hard to read, so a wide window gets margins.
  private static var widestContent: Int { 60 }

  /// Draws a navigation bar over a box with the screen that shows, or two for a split.
  mutating func drawPanel(_ controller: ViewController, in rect: Rect, isModal: Bool) {
    if let tab = (controller as? TabBarController)?.selectedViewController {
      return drawPanel(tab, in: rect, isModal: isModal)
    }
    let stack = (controller as? NavigationController)?.viewControllers ?? [controller]
    let back =
      stack.count > 1 ? "‹ \(stack[stack.count - 2].displayName)" : isModal ? "× Close" : nil
    guard controller is SplitViewController else {
      return drawPane(controller.activeScreen, back: back, in: rect, isModal: isModal)
    }
    let left = rect.inset(right: rect.width - min(rect.width * 2 / 5, 48))
    let detail = stack.count > 1 ? stack.last?.activeScreen : nil
    drawPane(stack.first?.activeScreen, back: nil, in: left, isModal: isModal)
    drawPane(detail, back: back, in: rect.inset(left: left.width), isModal: isModal)
  }

  /// Draws a box of its own size over the rest, which is dimmed.
  mutating func drawFloating(_ screen: ViewController, width: Int) {
    canvas.dim()
    let width = min(width, panel.width - 2)
    let margin = width >= 40 ? 3 : 2
    let needed = Layout(of: screen.view, width: width - 2 * margin, rows: panel.height - 4).height
    let box = panel.centered(width: width, height: needed + 4)
    canvas.fill(box)
    canvas.drawBox(box, style: .accent)
    canvas.drawCentered(
      " \(screen.title) ", in: box.row(0).inset(left: 2, right: 2), style: .plain.bold)
    let padding = box.height >= needed + 4 ? 2 : 1
    drawContent(
      of: screen, in: box.inset(left: margin, top: padding, right: margin, bottom: padding),
      box: box)
  }

  private mutating func drawPane(
    _ screen: ViewController?, back: String?, in rect: Rect, isModal: Bool
  ) {
    let box = rect.inset(top: 1)
    canvas.drawBox(box, style: isModal ? .accent : .muted)
    guard let screen else { return }
    let title = canvas.drawCentered(
      screen.title, in: rect.row(0).inset(left: 4, right: 4), style: .plain.bold)
    if let back {
      let text = back.truncated(to: title.x - rect.x - 3)
      let end = canvas.draw(text, x: rect.x + 1, y: rect.y, style: .accent)
      addTarget(.back, in: Rect(x: rect.x, y: rect.y, width: end - rect.x, height: 1))
    }
    let margin = box.width >= 44 ? 3 : 2
    let padding = box.height >= 12 ? 2 : 1
    let content = box.inset(left: margin, top: padding, right: margin, bottom: 1)
    drawContent(of: screen, in: content.centered(width: Self.widestContent), box: box)
  }

  /// Scrolls as far as it takes to show the focus, and marks the box where there is more.
  private mutating func drawContent(of screen: ViewController, in area: Rect, box: Rect) {
    let layout = Layout(of: screen.view, width: area.width, rows: area.height)
    let overflow = max(0, layout.height - area.height)
    let focused = layout.frames.first { $0.view === focus }?.rect
    let showingFocus = focused.map { min($0.y, $0.maxY - area.height) } ?? 0
    let offset = (max(0, showingFocus) + screen.scrollNudge).clamped(to: 0, overflow)
    canvas.clip = area.intersection(canvas.bounds)
    for (view, frame) in layout.frames where frame.maxY > offset && frame.y < offset + area.height {
      let rect = Rect(
        x: area.x + frame.x, y: area.y + frame.y - offset, width: frame.width, height: frame.height)
      view.draw(in: rect, on: &self)
    }
    canvas.clip = canvas.bounds
    (canScrollUp, canScrollDown) = (offset > 0, offset < overflow)
    if canScrollUp { canvas.draw("↑", x: box.maxX - 3, y: box.y, style: .accent) }
    if canScrollDown { canvas.draw("↓", x: box.maxX - 3, y: box.maxY - 1, style: .accent) }
  }
}
