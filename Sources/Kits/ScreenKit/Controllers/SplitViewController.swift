/// A stack that keeps its root showing on the left, with its top screen on the right.
public final class SplitViewController: NavigationController {
  var isRootFocused: Bool = false

  package override var visibleScreens: [ViewController] {
    guard viewControllers.count > 1 else { return super.visibleScreens }
    return viewControllers[0].visibleScreens + super.visibleScreens
  }

  package override var activeScreen: ViewController? {
    isRootFocused ? viewControllers.first?.activeScreen : super.activeScreen
  }

  override func didChange(removing removed: [ViewController], transition: Window.Transition?) {
    isRootFocused = false
    // Sliding would move the left side too.
    super.didChange(removing: removed, transition: nil)
  }
}
