/// An app's time. It moves only when told to, so the same events always give the same frames.
@MainActor
public final class AppClock {
  private struct Timer {
    let due: Duration
    let action: @MainActor () -> Void
  }

  /// The time since the app started.
  public private(set) var now: Duration = .zero
  package private(set) var lastFiring: Duration = .zero
  /// In the order that they will fire.
  private var timers: [Timer] = []

  package init() {}

  /// Runs `action` once `delay` has passed, and never sooner than in a millisecond.
  public func after(_ delay: Duration, perform action: @escaping @MainActor () -> Void) {
    // Without a least delay, a timer that sets itself again would stop time.
    let due = now + min(max(delay, .milliseconds(1)), .seconds(Int32.max))
    let index = timers.lastIndex { $0.due <= due }.map { $0 + 1 } ?? 0
    timers.insert(Timer(due: due, action: action), at: index)
  }

  package var timeToNextTimer: Duration? { timers.first.map { $0.due - now } }

  /// Moves to the first timer due by `end` and fires it. With none, moves to `end` and says so.
  func fireNextTimer(by end: Duration) -> Bool {
    guard let timer = timers.first, timer.due <= end else {
      now = max(now, end)
      return false
    }
    timers.removeFirst()
    now = timer.due
    lastFiring = now
    timer.action()
    return true
  }
}

extension Duration {
  package var milliseconds: Int {
    Int(components.seconds) * 1000 + Int(components.attoseconds / 1_000_000_000_000_000)
  }
}
