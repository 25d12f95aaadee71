import CoordinatorKit

/// A whole frame, and what is worth knowing about the app's part of it.
package struct Picture {
  package var canvas: Canvas
  let panel: Rect
  let isAnimating: Bool

  @MainActor
  package init(_ surface: Surface) {
    (canvas, panel, isAnimating) = (surface.canvas, surface.panel, surface.isAnimating)
  }
}
