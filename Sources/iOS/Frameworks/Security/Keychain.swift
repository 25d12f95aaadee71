// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The keychain, which is in memory and is empty at each launch.
import AppKernel
@_exported import PhoneFoundation
import Synchronization

// Linux has no bridge to Core Foundation's types, so these are Foundation's.
public typealias CFString = NSString
public typealias CFDictionary = NSDictionary
public typealias CFTypeRef = AnyObject
public typealias OSStatus = Int32

public var kCFBooleanTrue: NSNumber! { true }
public var kCFBooleanFalse: NSNumber! { false }
public let noErr: OSStatus = 0
public let errSecSuccess: OSStatus = 0
public let errSecParam: OSStatus = -50
public let errSecDuplicateItem: OSStatus = -25299
public let errSecItemNotFound: OSStatus = -25300
public let errSecAuthFailed: OSStatus = -25293
public let errSecInteractionNotAllowed: OSStatus = -25308

public var kSecClass: CFString { "class" }
public var kSecClassGenericPassword: CFString { "genp" }
public var kSecClassInternetPassword: CFString { "inet" }
public var kSecClassCertificate: CFString { "cert" }
public var kSecClassKey: CFString { "keys" }
public var kSecClassIdentity: CFString { "idnt" }
public var kSecAttrAccount: CFString { "acct" }
public var kSecAttrService: CFString { "svce" }
public var kSecAttrServer: CFString { "srvr" }
public var kSecAttrLabel: CFString { "labl" }
public var kSecAttrGeneric: CFString { "gena" }
public var kSecAttrApplicationTag: CFString { "atag" }
public var kSecAttrAccessGroup: CFString { "agrp" }
public var kSecAttrSynchronizable: CFString { "sync" }
public var kSecAttrSynchronizableAny: CFString { "syna" }
public var kSecAttrAccessible: CFString { "pdmn" }
public var kSecAttrAccessibleWhenUnlocked: CFString { "ak" }
public var kSecAttrAccessibleAfterFirstUnlock: CFString { "ck" }
public var kSecAttrAccessibleWhenUnlockedThisDeviceOnly: CFString { "aku" }
public var kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly: CFString { "cku" }
public var kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly: CFString { "akpu" }
public var kSecValueData: CFString { "v_Data" }
public var kSecReturnData: CFString { "r_Data" }
public var kSecReturnPersistentRef: CFString { "r_PersistentRef" }
public var kSecReturnAttributes: CFString { "r_Attributes" }
public var kSecMatchLimit: CFString { "m_Limit" }
public var kSecMatchLimitOne: CFString { "m_LimitOne" }
public var kSecMatchLimitAll: CFString { "m_LimitAll" }

private struct Keychain: @unchecked Sendable {
  typealias Item = [CFString: Any]

  /// The attributes that no two items may all share.
  nonisolated(unsafe) static let identity: [CFString] = [
    kSecClass, kSecAttrAccount, kSecAttrService, kSecAttrServer, kSecAttrApplicationTag,
    kSecAttrAccessGroup,
  ]
  static let shared: Mutex<Keychain> = Mutex(Keychain())

  var items: [Item] = []
  /// It ends with the launch that the items belong to.
  var launch: PendingWork?

  static func use(
    _ query: CFDictionary, _ body: (inout [Item], _ query: Item, _ matches: [Int]) -> OSStatus
  ) -> OSStatus {
    let query = item(from: query)
    guard query[kSecClass] != nil else { return errSecParam }
    return shared.withLock { keychain in
      if keychain.launch?.captures == nil {
        keychain = Keychain(launch: PendingWork(.observer, holding: true))
        keychain.launch?.begin()
      }
      let matches = keychain.items.indices.filter { index in
        (identity + [kSecAttrLabel, kSecAttrGeneric]).allSatisfy {
          query[$0] == nil || isEqual(query[$0], keychain.items[index][$0])
        }
      }
      return body(&keychain.items, query, matches)
    }
  }

  static func item(from attributes: CFDictionary) -> Item {
    Item(attributes.compactMap { key, value in (key as? String).map { ($0 as CFString, value) } }) {
      $1
    }
  }

  static func isEqual(_ left: Any?, _ right: Any?) -> Bool {
    left as? AnyHashable == right as? AnyHashable
  }
}

@discardableResult
public func SecItemAdd(_ attributes: CFDictionary, _ result: UnsafeMutablePointer<AnyObject?>?)
  -> OSStatus
{
  Keychain.use(attributes) { items, new, _ in
    guard
      !items.contains(where: { old in
        Keychain.identity.allSatisfy { Keychain.isEqual(old[$0], new[$0]) }
      })
    else { return errSecDuplicateItem }
    items.append(new)
    return errSecSuccess
  }
}

@discardableResult
public func SecItemCopyMatching(_ query: CFDictionary, _ result: UnsafeMutablePointer<AnyObject?>?)
  -> OSStatus
{
  Keychain.use(query) { items, query, matches in
    guard !matches.isEmpty else { return errSecItemNotFound }
    let (wantsData, wantsAttributes) = (
      query[kSecReturnData] as? Bool == true, query[kSecReturnAttributes] as? Bool == true
    )
    let found: [Any] = matches.compactMap { index in
      wantsAttributes
        ? items[index].filter { wantsData || $0.key != kSecValueData }
        : wantsData ? items[index][kSecValueData] : nil
    }
    let answer: Any? =
      query[kSecMatchLimit] as? String == kSecMatchLimitAll as String ? found : found.first
    result?.pointee = answer.map { $0 as AnyObject }
    return errSecSuccess
  }
}

@discardableResult
public func SecItemUpdate(_ query: CFDictionary, _ attributes: CFDictionary) -> OSStatus {
  Keychain.use(query) { items, _, matches in
    for index in matches {
      items[index].merge(Keychain.item(from: attributes)) { $1 }
    }
    return matches.isEmpty ? errSecItemNotFound : errSecSuccess
  }
}

@discardableResult
public func SecItemDelete(_ query: CFDictionary) -> OSStatus {
  Keychain.use(query) { items, _, matches in
    for index in matches.reversed() { items.remove(at: index) }
    return matches.isEmpty ? errSecItemNotFound : errSecSuccess
  }
}

public func SecCopyErrorMessageString(_ status: OSStatus, _ reserved: UnsafeMutableRawPointer?)
  -> CFString?
{ "keychain status \(status)" as CFString }
