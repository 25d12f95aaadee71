import AppKernel
import Synchronization

open class PhoneURLSessionTask: NSObject, @unchecked Sendable {
  public enum State: Int, Sendable {
    case running, suspended, canceling, completed
  }

  typealias Completion = @Sendable (PhoneURLSessionTask, Data?) -> Void

  private struct Status {
    var state: State = .suspended
    var response: PhoneURLResponse?
    var error: (any Error)?
  }

  private static let count: Atomic<Int> = Atomic(0)

  public let originalRequest: PhoneURLRequest?
  public let taskIdentifier: Int = count.add(1, ordering: .relaxed).newValue

  /// Let go once it has been called, as on iOS.
  private let completion: Mutex<Completion?>
  private let status: Mutex<Status> = Mutex(Status())
  private let isOnMainQueue: Bool
  private let ownQueue: DispatchQueue?

  init(_ request: PhoneURLRequest?, in session: PhoneURLSession, completion: @escaping Completion) {
    isOnMainQueue = session.delegateQueue === OperationQueue.main
    ownQueue = session.ownQueue
    originalRequest = request
    self.completion = Mutex(completion)
  }

  open var currentRequest: PhoneURLRequest? { originalRequest }
  open var state: State { status.withLock(\.state) }
  open var response: PhoneURLResponse? { status.withLock(\.response) }
  open var error: (any Error)? { status.withLock(\.error) }

  open func cancel() {
    if move(to: .canceling, from: [.running, .suspended]) { scheduleAnswer() }
  }

  open func suspend() { _ = move(to: .suspended, from: [.running]) }

  open func resume() {
    if move(to: .running, from: [.suspended]) { scheduleAnswer() }
  }

  func fail(with error: any Error) { status.withLock { $0.error = error } }

  private func move(to new: State, from old: [State]) -> Bool {
    status.withLock { status in
      guard old.contains(status.state) else { return false }
      status.state = new
      return true
    }
  }

  private func scheduleAnswer() {
    if let ownQueue { return ownQueue.enqueue { self.answer() } }
    // On the main queue the answer is part of the event, so a tape needs no wait.
    DispatchQueue.main.async { [self] in
      MainThread.isStandingInForAnother = !isOnMainQueue
      answer()
      MainThread.isStandingInForAnother = false
    }
    // An app may block that queue until the answer comes.
    DispatchQueue.global().Dispatch::asyncAfter(deadline: .now() + 1) { self.answer() }
  }

  private func answer() {
    guard state != .suspended, let completion = completion.withLock({ $0.take() }) else { return }
    var status = Status(state: .completed)
    var data: Data?
    do {
      guard state != .canceling else { throw URLError(.cancelled) }
      (data, status.response) = try PhoneNetwork.answer(originalRequest)
    } catch {
      status.error = error
    }
    self.status.withLock { $0 = status }
    completion(self, data)
  }
}

open class PhoneURLSessionDataTask: PhoneURLSessionTask, @unchecked Sendable {}
open class PhoneURLSessionUploadTask: PhoneURLSessionDataTask, @unchecked Sendable {}

open class PhoneURLSessionDownloadTask: PhoneURLSessionTask, @unchecked Sendable {
  open func cancel(byProducingResumeData completionHandler: @escaping @Sendable (Data?) -> Void) {
    cancel()
    completionHandler(nil)
  }
}

extension DispatchQueue {
  /// A completion may wait for the main queue, and here it is on that already.
  public func sync(execute work: () -> Void) {
    guard MainThread.isStandingInForAnother, Scheduler.isInEvent, label == Self.main.label else {
      return self.Dispatch::sync(execute: work)
    }
    MainThread.isStandingInForAnother = false
    work()
    MainThread.isStandingInForAnother = true
  }
}
