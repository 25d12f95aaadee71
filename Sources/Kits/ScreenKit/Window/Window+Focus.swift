extension Window {
  package var focusedControl: Control? { activeScreen?.focusedControl }

  /// The controls of the top layer, in the order that the focus visits them.
  package var focusOrder: [Control] { topLayer?.visibleScreens.flatMap(\.controls) ?? [] }

  /// Where the focus is in `order`. On a screen with no controls it is past the end.
  package func focusPosition(in order: [Control]) -> Int {
    let focused = focusedControl
    return order.firstIndex { $0 === focused } ?? order.count
  }

  func focus(_ control: Control) {
    guard let screen = control.screen else { return }
    screen.focusedControl = control
    for case let split as SplitViewController in sequence(first: screen, next: \.parent) {
      split.isRootFocused = split.viewControllers.first.map(screen.isInside) ?? false
    }
  }

  /// Returns false at either end.
  @discardableResult
  func moveFocus(by step: Int) -> Bool {
    let order = focusOrder
    let position = focusPosition(in: order) + step
    guard order.indices.contains(position) else { return false }
    focus(order[position])
    return true
  }

  /// Goes round from the last control to the first, or through the rows of a list that is alone.
  func cycleFocus(by step: Int) {
    guard !moveFocus(by: step) else { return }
    let order = focusOrder
    if order.count == 1, let list = focusedControl as? ListView {
      list.selectedIndex = (list.selectedIndex + step + list.rowCount) % list.rowCount
    } else if let control = step > 0 ? order.first : order.last {
      focus(control)
    }
  }

  /// Left and Right reach a screen's picker from its buttons. With no picker, they move the focus
  /// between things that stand side by side.
  func moveSideways(_ key: Key) {
    if let picker = activeScreen?.controls.first(where: { $0 is Picker }) {
      _ = picker.handle(key)
    } else if (focusedControl?.superview as? StackView)?.axis == .horizontal
      || activeScreen?.parent is SplitViewController
    {
      moveFocus(by: key == .left ? -1 : 1)
    }
  }
}
