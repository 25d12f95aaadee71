/// The one seam between the tools and the frameworks that an app may be written for. A framework's
/// objects are left out of reports, as the kits' own are, and each of its screens is a `ScreenHost`.
@MainActor
package protocol UIFramework: AnyObject {
  /// Whether a framework declares this class. An app's subclass is the app's.
  static func declares(_ type: AnyClass) -> Bool
  /// Its apps do not conform to `Coordinator`, so it says which of their classes count as one.
  static func isCoordinator(_ type: AnyClass) -> Bool
  /// The path of a stack that a coordinator keeps as data, to show beside it.
  static func path(of coordinator: AnyObject) -> String?
  /// What an object holds, outside its stored properties. Each holder's own properties are read.
  static func hiddenReferences(of object: AnyObject) -> [(property: String, holder: AnyObject)]
  /// The app's globals and static properties, as far as they have been initialised.
  static var globals: [GlobalVariable] { get }
  static var source: any SourceIndex { get }
  /// What the frameworks left out of this launch, to be said beside a verdict.
  static var notes: [(heading: String, names: [String])] { get }
  /// The outside events that every app has.
  static var systemEvents: [String] { get }
  /// Those of `source.otherScreens` that have been shown.
  static var otherScreensShown: Set<String> { get }
  /// Numbers for the pieces of the app's code that have run since it was last asked.
  static func coverage() -> [Int]
}

/// What is known from the app's source. A line is `File.swift:12`.
@MainActor
package protocol SourceIndex {
  /// The app's screens that are views, or generic classes.
  var otherScreens: [String] { get }

  /// What the app was built without. Nil if it is whole.
  var leftOut: LeftOutCode? { get }

  /// The line of some code that was left out. Code near what `text` speaks of is preferred.
  func omission(thatCouldCause symptom: LeftOutCode.Symptom, near text: String) -> String?
  func declaration(of property: String, in type: AnyClass) -> String?
  /// The line that puts an object in a property, if there is just one.
  func store(to property: String, in type: AnyClass) -> String?
  func firstUse(ofClass name: String) -> String?
  func isBaseClass(_ name: String) -> Bool
  /// Whether the class's own code pushes or presents.
  func showsScreens(_ type: AnyClass) -> Bool
  /// Where the innermost of these closures that is the app's was written.
  func line(ofClosures functions: [UInt]) -> String?
  /// Whether the closure at this line captures `self` only for an inner closure's `[weak self]`.
  func isOuterClosure(at line: String) -> Bool
}

package struct LeftOutCode {
  package enum Symptom: Equatable {
    /// With the properties and the methods that could end it.
    case leak([String], isCycle: Bool)
    /// An orphan or a trap, which needs a value to have been lost.
    case lostValue
    case other
  }

  /// The heading of a note.
  package static let deadButtons: String =
    "These buttons are dead, as they have no action, perhaps because it was left out"

  /// How much, and for want of what.
  package let summary: String
  /// A line for each file.
  package let places: [String]
  /// The lines of the closures among it that could hide a leak.
  package let closures: [String]

  package init(summary: String, places: [String], closures: [String]) {
    self.summary = summary
    self.places = places
    self.closures = closures
  }

  package static func notJudged(at line: String) -> String {
    "not judged, as the code at \(line) was left out"
  }
}

/// A copy of what a global or a static property holds, to read references from.
package final class GlobalVariable {
  /// Its type's name, or `global`.
  let holder: String
  let name: String
  private let value: Any

  package init(holder: String, name: String, value: Any) {
    self.holder = holder
    self.name = name
    self.value = value
  }
}
