public protocol PhoneURLSessionDelegate: NSObjectProtocol {}

public protocol PhoneURLSessionTaskDelegate: PhoneURLSessionDelegate {
  func urlSession(
    _ session: PhoneURLSession, task: PhoneURLSessionTask, didCompleteWithError error: (any Error)?)
}

public protocol PhoneURLSessionDownloadDelegate: PhoneURLSessionTaskDelegate {
  func urlSession(
    _ session: PhoneURLSession, downloadTask: PhoneURLSessionDownloadTask,
    didFinishDownloadingTo location: URL)
}

public protocol PhoneURLSessionDataDelegate: PhoneURLSessionTaskDelegate {
  @preconcurrency func urlSession(
    _ session: PhoneURLSession, dataTask: PhoneURLSessionDataTask,
    didReceive response: PhoneURLResponse,
    completionHandler: @escaping @Sendable (PhoneURLSession.ResponseDisposition) -> Void)
  func urlSession(
    _ session: PhoneURLSession, dataTask: PhoneURLSessionDataTask, didReceive data: Data)
}

extension PhoneURLSessionTaskDelegate {
  public func urlSession(
    _ session: PhoneURLSession, task: PhoneURLSessionTask, didCompleteWithError error: (any Error)?
  ) {}
}

extension PhoneURLSessionDataDelegate {
  public func urlSession(
    _ session: PhoneURLSession, dataTask: PhoneURLSessionDataTask,
    didReceive response: PhoneURLResponse,
    completionHandler: @escaping @Sendable (PhoneURLSession.ResponseDisposition) -> Void
  ) { completionHandler(.allow) }

  public func urlSession(
    _ session: PhoneURLSession, dataTask: PhoneURLSessionDataTask, didReceive data: Data
  ) {}
}
