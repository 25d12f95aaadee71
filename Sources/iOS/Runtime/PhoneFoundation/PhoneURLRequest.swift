// A request and its answer. Its method and its address decide what the answer is.

public struct PhoneURLRequest: Hashable, Sendable {
  public enum CachePolicy: Sendable {
    case useProtocolCachePolicy, reloadIgnoringLocalCacheData, reloadIgnoringLocalAndRemoteCacheData
    case reloadIgnoringCacheData, returnCacheDataElseLoad, returnCacheDataDontLoad
  }

  public var url: URL?
  public var cachePolicy: CachePolicy
  public var timeoutInterval: TimeInterval
  public var httpMethod: String? = "GET"
  public var httpBody: Data?
  public var allHTTPHeaderFields: [String: String]?

  public init(
    url: URL, cachePolicy: CachePolicy = .useProtocolCachePolicy, timeoutInterval: TimeInterval = 60
  ) {
    self.url = url
    self.cachePolicy = cachePolicy
    self.timeoutInterval = timeoutInterval
  }

  public func value(forHTTPHeaderField field: String) -> String? {
    allHTTPHeaderFields?[name(of: field)]
  }

  public mutating func setValue(_ value: String?, forHTTPHeaderField field: String) {
    let name = name(of: field)
    allHTTPHeaderFields = allHTTPHeaderFields ?? [:]
    allHTTPHeaderFields?[name] = value
  }

  public mutating func addValue(_ value: String, forHTTPHeaderField field: String) {
    let earlier = self.value(forHTTPHeaderField: field).map { $0 + "," } ?? ""
    setValue(earlier + value, forHTTPHeaderField: field)
  }

  /// A header's letter case makes no difference.
  private func name(of field: String) -> String {
    allHTTPHeaderFields?.keys.first { $0.lowercased() == field.lowercased() } ?? field
  }
}

open class PhoneURLResponse: NSObject, @unchecked Sendable {
  public let url: URL?
  open var mimeType: String? { nil }
  open var expectedContentLength: Int64 { -1 }
  open var textEncodingName: String? { nil }
  open var suggestedFilename: String? { url?.lastPathComponent }

  init(url: URL) { self.url = url }
}

open class PhoneHTTPURLResponse: PhoneURLResponse, @unchecked Sendable {
  public let statusCode: Int
  private let headers: [String: String]

  init(url: URL, status: Int, headers: [String: String]) {
    statusCode = status
    self.headers = headers
    super.init(url: url)
  }

  public convenience init?(
    url: URL, statusCode: Int, httpVersion: String?, headerFields: [String: String]?
  ) {
    self.init(url: url, status: statusCode, headers: headerFields ?? [:])
  }

  public var allHeaderFields: [AnyHashable: Any] { headers }
  open override var mimeType: String? {
    value(forHTTPHeaderField: "Content-Type").map { String($0.prefix { $0 != ";" }) }
  }

  public func value(forHTTPHeaderField field: String) -> String? {
    headers.first { $0.key.lowercased() == field.lowercased() }?.value
  }

  public class func localizedString(forStatusCode code: Int) -> String { "status \(code)" }
}

open class PhoneURLSessionConfiguration: NSObject, @unchecked Sendable {
  open class var `default`: PhoneURLSessionConfiguration { PhoneURLSessionConfiguration() }
  open class var ephemeral: PhoneURLSessionConfiguration { PhoneURLSessionConfiguration() }

  open var timeoutIntervalForRequest: TimeInterval = 60
  open var timeoutIntervalForResource: TimeInterval = 60
  open var requestCachePolicy: PhoneURLRequest.CachePolicy = .useProtocolCachePolicy
  open var httpAdditionalHeaders: [AnyHashable: Any]?
  open var waitsForConnectivity: Bool = false
  open var allowsCellularAccess: Bool = true
  open var httpMaximumConnectionsPerHost: Int = 6
  open var httpShouldSetCookies: Bool = true
  open var identifier: String? { nil }
}
