import CTerminal
import Dispatch
import FileKit
import Platform
import ScreenKit

/// The user's terminal, taken over until `leave()`.
///
/// Dispatch handlers here only collect plain values and wake `next`. An app's objects must not be
/// released in a handler: they would be destroyed later, and show as leaks meanwhile.
@MainActor
package final class Terminal: Display {
  /// Reading stops while this many events wait, so that a flood of input cannot fill memory.
  private static let longestQueue: Int = 1024

  package private(set) var size: Size
  /// The signal that closed the display, if one did.
  package private(set) var endingSignal: Int32?

  private var curses: Curses
  private var decoder: InputDecoder
  private let modes: Modes
  /// The tty's settings from before it was taken over. Nil while it is the shell's.
  private var found: termios?
  private let usesMouse: Bool
  private let signals: Int32
  private let start: ContinuousClock.Instant = .now
  private let input: any DispatchSourceRead
  private let signalInput: any DispatchSourceRead
  private let timer: any DispatchSourceTimer
  private var buffer: [UInt8] = Array(repeating: 0, count: 4096)
  private var queue: [Event] = []
  private var queueHead: Int = 0
  private var pendingSignals: [Int32] = []
  private var decoderDeadline: Duration?
  private var waiter: UnsafeContinuation<Void, Never>?
  private var isWoken: Bool = false
  private var isClosed: Bool = false
  private var isReading: Bool = true

  /// Throws unless there is a terminal that can show frames.
  package static func requireUsable() throws(Diagnostic) {
    guard isatty(STDIN_FILENO) == 1, isatty(STDOUT_FILENO) == 1 else {
      throw unusable("this needs a terminal for its input and output")
    }
    guard environmentValue("TERM") != "dumb" else {
      throw unusable("TERM=dumb cannot show screens")
    }
  }

  package static var currentSize: Size { Size(ofTerminal: STDOUT_FILENO) }

  nonisolated static func unusable(_ reason: String) -> Diagnostic {
    Diagnostic("\(reason). Use --plain for lines of text")
  }

  package init(usesMouse: Bool) throws(Diagnostic) {
    try Self.requireUsable()
    self.usesMouse = usesMouse
    terminal_await_foreground()
    // Before ncurses starts, or it would put in handlers of its own.
    signals = terminal_watch_signals()
    found = Self.settings
    size = Self.currentSize
    curses = try Curses(size: size)
    modes = Modes(usesMouse: usesMouse)
    decoder = InputDecoder(terminfoKeys: curses.keyStrings)
    input = DispatchSource.makeReadSource(fileDescriptor: STDIN_FILENO, queue: .main)
    signalInput = DispatchSource.makeReadSource(fileDescriptor: signals, queue: .main)
    timer = DispatchSource.makeTimerSource(queue: .main)
    if let found { modes.turnOn(from: found) }
    curses.startAfresh(size: size)
    input.setEventHandler { [weak self] in MainActor.assumeIsolated { self?.readInput() } }
    signalInput.setEventHandler { [weak self] in MainActor.assumeIsolated { self?.readSignals() } }
    timer.setEventHandler { [weak self] in MainActor.assumeIsolated { self?.resume() } }
    input.activate()
    signalInput.activate()
    timer.activate()
  }

  package var now: Duration { start.duration(to: .now) }

  package var hasInput: Bool { queueHead < queue.count }

  package func show(_ frame: Canvas) { if !isClosed { curses.show(frame) } }

  package func wake() {
    isWoken = true
    resume()
  }

  package func next(timeout: Duration?) async -> DisplayInput {
    let deadline = timeout.map { now + $0 }
    while true {
      if endingSignal != nil { return .closed }
      if !pendingSignals.isEmpty { return handleSignal(pendingSignals.removeFirst()) }
      if let event = dequeue() { return deliver(event) }
      if isClosed { return .closed }
      if let due = decoderDeadline, due <= now {
        // The rest may have arrived while the app was busy.
        readInput()
        if decoderDeadline == due {
          decoder.timeOut(into: &queue)
          decoderDeadline = nil
        }
        continue
      }
      if isWoken || deadline.map({ $0 <= now }) == true {
        isWoken = false
        return .nothing
      }
      await sleep(until: deadline.map { min($0, decoderDeadline ?? $0) } ?? decoderDeadline)
      // The main actor may wake on another thread.
      terminal_guard_stack()
    }
  }

  /// Leaves the terminal as it was found.
  package func leave() {
    stepAside()
    if !isReading { input.resume() }
    input.cancel()
    signalInput.cancel()
    timer.cancel()
  }

  // MARK: Sharing the terminal with the shell

  private static var settings: termios {
    var settings = termios()
    tcgetattr(STDIN_FILENO, &settings)
    return settings
  }

  private func stepAside() {
    if let found { modes.turnOff(leaving: curses, as: found) }
    found = nil
  }

  private func suspend() -> DisplayInput {
    stepAside()
    terminal_stop_job()
    return comeBack()
  }

  private func comeBack() -> DisplayInput {
    let ending = terminal_await_foreground()
    guard ending == 0 else { return handleSignal(ending) }
    let settings = found ?? Self.settings
    found = settings
    modes.turnOn(from: settings)
    curses.comeBack()
    return repaint()
  }

  private func repaint() -> DisplayInput {
    let old = size
    size = Self.currentSize
    curses.startAfresh(size: size)
    return size == old ? .nothing : .event(.resize(size))
  }

  // MARK: Input

  private func deliver(_ event: Event) -> DisplayInput {
    switch event {
    case .key(.control("z")): suspend()
    case .key(.control("l")): repaint()
    case .click where !usesMouse: .nothing
    default: .event(event)
    }
  }

  private func handleSignal(_ number: Int32) -> DisplayInput {
    switch number {
    case SIGWINCH: return repaint()
    case SIGTSTP: return suspend()
    // After SIGSTOP, the shell has had the terminal with no chance for it to be put in order.
    case SIGCONT: return comeBack()
    default:
      (endingSignal, isClosed, queueHead) = (number, true, queue.count)
      return .closed
    }
  }

  private func dequeue() -> Event? {
    guard hasInput else {
      queue.removeAll(keepingCapacity: true)
      queueHead = 0
      setReading(!isClosed)
      return nil
    }
    queueHead += 1
    return queue[queueHead - 1]
  }

  private func setReading(_ isWanted: Bool) {
    guard isWanted != isReading else { return }
    isReading = isWanted
    if isWanted { input.resume() } else { input.suspend() }
  }

  private func readInput() {
    var request = pollfd(fd: STDIN_FILENO, events: Int16(POLLIN), revents: 0)
    guard poll(&request, 1, 0) > 0 else { return }
    let count = read(STDIN_FILENO, &buffer, buffer.count)
    if count > 0 {
      decoder.feed(buffer[..<count], into: &queue)
      decoderDeadline = decoder.patience.map { now + $0 }
    } else if count == 0 || (errno != EINTR && errno != EAGAIN) {
      isClosed = true
    }
    if isClosed || queue.count > Self.longestQueue { setReading(false) }
    resume()
  }

  private func readSignals() {
    for number in takeSignals(from: signals) where !pendingSignals.contains(number) {
      pendingSignals.append(number)
    }
    resume()
  }

  private func sleep(until deadline: Duration?) async {
    if let deadline {
      let wait = max(0, (deadline - now).milliseconds + 1)
      timer.schedule(deadline: .now() + .milliseconds(wait), leeway: .milliseconds(1))
    }
    await withUnsafeContinuation { waiter = $0 }
    if deadline != nil { timer.schedule(deadline: .distantFuture) }
  }

  private func resume() {
    waiter?.resume()
    waiter = nil
  }
}
