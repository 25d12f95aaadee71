/// What the rewriter found in an app's source, and every launch needs.
package struct SourceFacts: Codable, Sendable {
  /// Those that look like delegate methods of iOS's, and that Usher never calls.
  package var uncalledMethods: [String] = []
  /// The string literals that are whole URLs.
  package var urls: [String] = []
  /// The classes whose own code pushes or presents.
  package var navigatingClasses: [String] = []
  /// The types that have each delegate method, by its name.
  package var implementers: [String: [String]] = [:]
  /// The same for protocols' extensions, which Objective-C cannot see.
  package var hiddenImplementers: [String: [String]] = [:]
  package var baseClasses: [String] = []
  /// The views that are destinations, and the generic screen classes, which the runtime cannot list.
  package var screens: [String] = []
  /// The types that wrap UIKit for SwiftUI, each followed by a dot, and the delegates that they make.
  package var representables: [String] = []
  package var leftOut: LeftOut = LeftOut()
  /// Nil in a manifest, as only a finding needs them.
  package var lines: SourceLines? = SourceLines()

  package init() {}

  package mutating func add(_ other: SourceFacts) {
    uncalledMethods += other.uncalledMethods
    urls += other.urls
    navigatingClasses += other.navigatingClasses
    implementers.merge(other.implementers, uniquingKeysWith: +)
    hiddenImplementers.merge(other.hiddenImplementers, uniquingKeysWith: +)
    screens += other.screens
    baseClasses += other.baseClasses
    leftOut.add(other.leftOut)
    representables += other.representables
    other.lines.map { lines?.add($0) }
  }
}

/// Where things are written, each as `File.swift:line`.
package struct SourceLines: Codable, Sendable {
  /// Its name, beside the app's program.
  package static let fileName: String = "usher-lines.json"

  /// By `Class.property`.
  package var declarations: [String: String] = [:]
  /// The lines that add to a collection, by `Class.property` and by `property` alone.
  package var stores: [String: [String]] = [:]
  /// By a type's name.
  package var firstUses: [String: String] = [:]
  /// The closures that capture `self` only for an inner closure's `[weak self]`.
  package var outerClosures: [String] = []

  package init() {}

  fileprivate mutating func add(_ other: SourceLines) {
    declarations.merge(other.declarations) { $1 }
    stores.merge(other.stores, uniquingKeysWith: +)
    firstUses.merge(other.firstUses) { $1 }
    outerClosures += other.outerClosures
  }
}
