// What `--leave-out` puts where a type or a value is missing.

/// Stands for any type that is missing, and is the error of a function that has lost its result.
public final class _UsherMissing: Hashable, Codable, Identifiable, LocalizedError {
  public init() {}

  public var errorDescription: String? { "This needs code that was left out." }

  public static func == (left: _UsherMissing, right: _UsherMissing) -> Bool { true }
  public func hash(into hasher: inout Hasher) {}
}

public protocol _UsherEmptyValue {
  static var _empty: Self { get }
}

extension _UsherMissing: _UsherEmptyValue { public static var _empty: Self { Self() } }
extension Optional: _UsherEmptyValue { public static var _empty: Self { nil } }
extension Array: _UsherEmptyValue { public static var _empty: Self { [] } }
extension Set: _UsherEmptyValue { public static var _empty: Self { [] } }
extension Dictionary: _UsherEmptyValue { public static var _empty: Self { [:] } }
extension String: _UsherEmptyValue { public static var _empty: Self { "" } }
extension AttributedString: _UsherEmptyValue { public static var _empty: Self { Self() } }
extension Data: _UsherEmptyValue { public static var _empty: Self { Data() } }
extension Bool: _UsherEmptyValue { public static var _empty: Self { false } }
extension Int: _UsherEmptyValue { public static var _empty: Self { 0 } }
extension Double: _UsherEmptyValue { public static var _empty: Self { 0 } }
extension CGFloat: _UsherEmptyValue { public static var _empty: Self { 0 } }
extension CGSize: _UsherEmptyValue { public static var _empty: Self { .zero } }

extension Result: _UsherEmptyValue where Failure == any Error {
  public static var _empty: Self { .failure(_UsherMissing()) }
}

public func _usherEmpty<Value: _UsherEmptyValue>() -> Value { ._empty }
@_disfavoredOverload public func _usherEmpty() {}
@_disfavoredOverload public func _usherEmpty() -> UIColor { .clear }
@_disfavoredOverload public func _usherEmpty() -> UIImage { UIImage() }
@_disfavoredOverload public func _usherEmpty() -> UIFont { .systemFont(ofSize: 17) }
@_disfavoredOverload @preconcurrency @MainActor public func _usherEmpty() -> UIView { UIView() }
