// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The keychain, which is in memory and is empty at each launch.
import AppKernel
@_exported import PhoneFoundation
import Synchronization

// Linux has no bridge to Core Foundation's types, so these are Swift's own.
public typealias CFString = String
public typealias CFDictionary = [AnyHashable: Any]
public typealias CFTypeRef = AnyObject
public typealias OSStatus = Int32

public let kCFBooleanTrue: Bool! = true
public let kCFBooleanFalse: Bool! = false
public let noErr: OSStatus = 0
public let errSecSuccess: OSStatus = 0
public let errSecParam: OSStatus = -50
public let errSecDuplicateItem: OSStatus = -25299
public let errSecItemNotFound: OSStatus = -25300
public let errSecAuthFailed: OSStatus = -25293
public let errSecInteractionNotAllowed: OSStatus = -25308

public let kSecClass: String = "class"
public let kSecClassGenericPassword: String = "genp"
public let kSecClassInternetPassword: String = "inet"
public let kSecClassCertificate: String = "cert"
public let kSecClassKey: String = "keys"
public let kSecClassIdentity: String = "idnt"
public let kSecAttrAccount: String = "acct"
public let kSecAttrService: String = "svce"
public let kSecAttrServer: String = "srvr"
public let kSecAttrLabel: String = "labl"
public let kSecAttrGeneric: String = "gena"
public let kSecAttrApplicationTag: String = "atag"
public let kSecAttrAccessGroup: String = "agrp"
public let kSecAttrSynchronizable: String = "sync"
public let kSecAttrSynchronizableAny: String = "syna"
public let kSecAttrAccessible: String = "pdmn"
public let kSecAttrAccessibleWhenUnlocked: String = "ak"
public let kSecAttrAccessibleAfterFirstUnlock: String = "ck"
public let kSecAttrAccessibleWhenUnlockedThisDeviceOnly: String = "aku"
public let kSecAttrAccessibleAfterFirstUnlockThisDeviceOnly: String = "cku"
public let kSecAttrAccessibleWhenPasscodeSetThisDeviceOnly: String = "akpu"
public let kSecValueData: String = "v_Data"
public let kSecReturnData: String = "r_Data"
public let kSecReturnPersistentRef: String = "r_PersistentRef"
public let kSecReturnAttributes: String = "r_Attributes"
public let kSecMatchLimit: String = "m_Limit"
public let kSecMatchLimitOne: String = "m_LimitOne"
public let kSecMatchLimitAll: String = "m_LimitAll"

private struct Keychain: @unchecked Sendable {
  typealias Item = [String: Any]

  /// The attributes that no two items may all share.
  static let identity: [String] = [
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
    let query = Item(query.compactMap { key, value in (key.base as? String).map { ($0, value) } }) {
      $1
    }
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
    let answer: Any? = query[kSecMatchLimit] as? String == kSecMatchLimitAll ? found : found.first
    result?.pointee = answer.map { $0 as AnyObject }
    return errSecSuccess
  }
}

@discardableResult
public func SecItemUpdate(_ query: CFDictionary, _ attributes: CFDictionary) -> OSStatus {
  Keychain.use(query) { items, _, matches in
    for index in matches {
      for case (let key as String, let value) in attributes { items[index][key] = value }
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
  -> String?
{ "keychain status \(status)" }
