import AppKernel

open class PhoneURLSession: NSObject, @unchecked Sendable {
  public typealias Completion = @Sendable (Data?, PhoneURLResponse?, (any Error)?) -> Void

  public typealias DownloadCompletion = @Sendable (URL?, PhoneURLResponse?, (any Error)?) -> Void

  public enum ResponseDisposition: Int, Sendable {
    case cancel, allow, becomeDownload, becomeStream
  }

  /// Nothing here asks for a credential.
  public enum AuthChallengeDisposition: Int, Sendable {
    case useCredential, performDefaultHandling, cancelAuthenticationChallenge, rejectProtectionSpace
  }

  public static let shared: PhoneURLSession = PhoneURLSession(configuration: .default)

  public let configuration: PhoneURLSessionConfiguration

  public let delegateQueue: OperationQueue
  /// A session holds its delegate until it is invalidated.
  private let delegateWork: PendingWork?

  public convenience init(configuration: PhoneURLSessionConfiguration) {
    self.init(configuration: configuration, delegate: nil, delegateQueue: nil)
  }

  public init(
    configuration: PhoneURLSessionConfiguration, delegate: (any PhoneURLSessionDelegate)?,
    delegateQueue: OperationQueue?
  ) {
    self.configuration = configuration
    self.delegateQueue = delegateQueue ?? OperationQueue()
    let wording = PendingWork.Wording(
      holder: "URLSession", property: "delegate", phrase: "a session that is never invalidated",
      advice:
        "Call finishTasksAndInvalidate() on the session once it has its last task. A deinit cannot."
    )
    delegateWork = delegate.map {
      PendingWork(.observer, holding: $0, wording: wording, origin: CallStack().origin)
    }
    delegateWork?.begin()
  }

  public var delegate: (any PhoneURLSessionDelegate)? {
    delegateWork?.captures as? any PhoneURLSessionDelegate
  }

  open func invalidateAndCancel() { delegateWork?.end() }

  /// The tasks that have been resumed answer first.
  open func finishTasksAndInvalidate() { DispatchQueue.main.async { self.invalidateAndCancel() } }

  open func dataTask(with url: URL) -> PhoneURLSessionDataTask {
    dataTask(with: PhoneURLRequest(url: url))
  }

  open func dataTask(with request: PhoneURLRequest) -> PhoneURLSessionDataTask {
    PhoneURLSessionDataTask(request, in: self, completion: tellDelegate)
  }

  @preconcurrency
  open func dataTask(with url: URL, completionHandler: @escaping Completion)
    -> PhoneURLSessionDataTask
  {
    dataTask(with: PhoneURLRequest(url: url), completionHandler: completionHandler)
  }

  @preconcurrency
  open func dataTask(with request: PhoneURLRequest, completionHandler: @escaping Completion)
    -> PhoneURLSessionDataTask
  {
    PhoneURLSessionDataTask(request, in: self) { completionHandler($1, $0.response, $0.error) }
  }

  public func data(from url: URL, delegate: (any PhoneURLSessionTaskDelegate)? = nil) async throws
    -> (Data, PhoneURLResponse)
  {
    try await data(for: PhoneURLRequest(url: url))
  }

  public func data(for request: PhoneURLRequest, delegate: (any PhoneURLSessionTaskDelegate)? = nil)
    async throws -> (Data, PhoneURLResponse)
  {
    try Task.checkCancellation()
    return try PhoneNetwork.answer(request)
  }

  public func upload(for request: PhoneURLRequest, from body: Data) async throws -> (
    Data, PhoneURLResponse
  ) { try await data(for: request) }
}

// An upload's body makes no difference to its answer.
extension PhoneURLSession {
  public func uploadTask(with request: PhoneURLRequest, from body: Data)
    -> PhoneURLSessionUploadTask
  {
    uploadTask(withStreamedRequest: request)
  }

  public func uploadTask(with request: PhoneURLRequest, fromFile file: URL)
    -> PhoneURLSessionUploadTask
  {
    uploadTask(withStreamedRequest: request)
  }

  public func uploadTask(withStreamedRequest request: PhoneURLRequest) -> PhoneURLSessionUploadTask
  {
    PhoneURLSessionUploadTask(request, in: self, completion: tellDelegate)
  }

  @preconcurrency
  public func uploadTask(
    with request: PhoneURLRequest, from body: Data?, completionHandler: @escaping Completion
  ) -> PhoneURLSessionUploadTask {
    PhoneURLSessionUploadTask(request, in: self) { completionHandler($1, $0.response, $0.error) }
  }
}

extension PhoneURLSession {
  public func downloadTask(with url: URL) -> PhoneURLSessionDownloadTask {
    downloadTask(with: PhoneURLRequest(url: url))
  }

  public func downloadTask(with request: PhoneURLRequest) -> PhoneURLSessionDownloadTask {
    PhoneURLSessionDownloadTask(request, in: self, completion: tellDelegate)
  }

  /// No download here stops half way, so none can be resumed, and this one fails.
  public func downloadTask(withResumeData resumeData: Data) -> PhoneURLSessionDownloadTask {
    PhoneURLSessionDownloadTask(nil, in: self, completion: tellDelegate)
  }

  @preconcurrency
  public func downloadTask(with url: URL, completionHandler: @escaping DownloadCompletion)
    -> PhoneURLSessionDownloadTask
  {
    downloadTask(with: PhoneURLRequest(url: url), completionHandler: completionHandler)
  }

  @preconcurrency
  public func downloadTask(
    with request: PhoneURLRequest, completionHandler: @escaping DownloadCompletion
  ) -> PhoneURLSessionDownloadTask {
    PhoneURLSessionDownloadTask(request, in: self) {
      completionHandler($1?.temporaryFile(), $0.response, $0.error)
    }
  }

  public func download(from url: URL) async throws -> (URL, PhoneURLResponse) {
    try await download(for: PhoneURLRequest(url: url))
  }

  public func download(for request: PhoneURLRequest) async throws -> (URL, PhoneURLResponse) {
    let (data, response) = try await data(for: request)
    guard let file = data.temporaryFile() else { throw URLError(.cannotCreateFile) }
    return (file, response)
  }

  private func tellDelegate(of task: PhoneURLSessionTask, _ data: Data?) {
    let finish: @Sendable () -> Void = { [self] in
      (delegate as? any PhoneURLSessionTaskDelegate)?.urlSession(
        self, task: task, didCompleteWithError: task.error)
    }
    if let task = task as? PhoneURLSessionDownloadTask, let file = data?.temporaryFile() {
      (delegate as? any PhoneURLSessionDownloadDelegate)?.urlSession(
        self, downloadTask: task, didFinishDownloadingTo: file)
    }
    guard let task = task as? PhoneURLSessionDataTask, let data, let response = task.response,
      let delegate = delegate as? any PhoneURLSessionDataDelegate
    else { return finish() }
    delegate.urlSession(self, dataTask: task, didReceive: response) { [self] disposition in
      let deliver: @Sendable () -> Void = { [self] in
        if disposition == .cancel {
          task.fail(with: URLError(.cancelled))
        } else {
          (self.delegate as? any PhoneURLSessionDataDelegate)?.urlSession(
            self, dataTask: task, didReceive: data)
        }
        finish()
      }
      if let queue = ownQueue { queue.enqueue(deliver) } else { deliver() }
    }
  }

  /// A library that gives its delegate a dispatch queue checks that it is called there.
  var ownQueue: DispatchQueue? {
    delegateQueue === OperationQueue.main ? nil : delegateQueue.underlyingQueue
  }
}

extension Data {
  fileprivate func temporaryFile() -> URL? {
    let file = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString + ".tmp")
    return (try? write(to: file)).map { file }
  }
}
