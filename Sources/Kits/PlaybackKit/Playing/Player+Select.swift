import AppKernel
import FileKit

extension Player {
  /// Long enough for an audience to see where the focus is. The app's clock does not move.
  private static var glance: Duration { .milliseconds(250) }

  /// Walks the focus to `label` with the keys that a person would use, and activates it.
  func select(_ label: String, in session: Session, at place: Place) async throws {
    let window = session.window
    guard let (control, choice) = window.choice(labelled: label) else {
      let labels = window.focusOrder.flatMap { $0.labels.prefix(10) }.map(\.quoted)
      let mismatch = Mismatch(
        expected: "a control labelled \(label.quoted)",
        found: labels.isEmpty ? "no controls" : labels.joined(separator: " "))
      throw TapeFailure(mismatch, at: place, frame: session.frame.rows)
    }
    var keys = 0
    let keysAllowed = window.focusOrder.reduce(control.choiceCount) { $0 + $1.choiceCount }
    while let key = window.key(toward: control, choice: choice) {
      guard keys < keysAllowed else {
        throw TapeFailure(
          "the focus cannot reach \(label.quoted)", at: place, frame: session.frame.rows)
      }
      press(key, in: session)
      keys += 1
      if keys <= 10 { await watcher?.watch(session, for: Self.glance) }
    }
    guard control is Button || control is ListView else { return }
    await watcher?.watch(session, for: Self.glance)
    press(.enter, in: session)
  }
}

extension Control {
  package var labels: LazyMapSequence<Range<Int>, String> { (0..<choiceCount).lazy.map(label) }
}

extension Window {
  /// The control in the top layer with this label. Of two, the one on the active screen wins.
  fileprivate func choice(labelled label: String) -> (Control, Int)? {
    for control in (activeScreen?.controls ?? []) + focusOrder {
      if let index = control.labels.firstIndex(of: label) { return (control, index) }
    }
    return nil
  }

  /// The next key on the way to a choice, or nil on arrival.
  package func key(toward control: Control, choice: Int) -> Key? {
    let order = focusOrder
    let position = focusPosition(in: order)
    let target = order.firstIndex { $0 === control } ?? position
    if target != position { return target < position ? .up : .down }
    guard control.currentChoice != choice else { return nil }
    let isEarlier = choice < control.currentChoice
    return control is Picker ? (isEarlier ? .left : .right) : (isEarlier ? .up : .down)
  }
}

extension Surface {
  /// Where to click for `text`. A title or the breadcrumb may say it too, so the control that it
  /// names most closely comes first.
  func point(toClick text: String) -> Point? {
    let points = canvas.areas(showing: text).map { Point(x: $0.x, y: $0.y) }
    let clickable = points.compactMap { point in clickableArea(at: point).map { (point, $0.width) }
    }
    return clickable.min { $0.1 < $1.1 }?.0 ?? points.first
  }
}
