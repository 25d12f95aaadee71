import ScreenKit

/// What the tracker knows of one coordinator. It outlasts it, so an orphan can name its owner.
@MainActor
package final class Node {
  package let name: String
  /// The name without "Coordinator".
  let shortName: String
  /// Its place in the order of creation, among coordinators and screens.
  let serial: Int
  package private(set) weak var coordinator: (any Coordinator)?
  let identity: ObjectIdentifier
  package internal(set) var parent: Node?
  /// True while the parent is only a guess from the screen below.
  var isParentGuessed: Bool = false

  var placedScreens: Int = 0
  /// Whether it, or one below it, owned a placed screen when that was last worked out.
  var isNeeded: Bool = false
  /// A coordinator that has never set itself as an owner cannot be judged by its screens.
  var wasEverNeeded: Bool = false
  var endsWithItsScreens: Bool = false
  var hasEnded: Bool = false
  var isReportedStarted: Bool = false
  var isReportedFreed: Bool = false
  var isReportedLeaked: Bool = false

  init(_ coordinator: any Coordinator, serial: Int) {
    self.coordinator = coordinator
    self.serial = serial
    identity = ObjectIdentifier(coordinator)
    name = coordinator.typeName
    let suffix = "Coordinator"
    let hasSuffix = name.hasSuffix(suffix) && name != suffix
    shortName =
      hasSuffix ? String(decoding: name.utf8.dropLast(suffix.utf8.count), as: UTF8.self) : name
  }

  /// This node, its parent, and so on up to the root.
  package var lineage: UnfoldFirstSequence<Node> { sequence(first: self) { $0.parent } }

  var isListedByParent: Bool {
    parent?.coordinator?.childCoordinators.contains { $0 === coordinator } ?? false
  }
}

/// What the tracker knows of one screen.
@MainActor
final class ScreenRecord {
  private(set) weak var screen: ViewController?
  let typeName: String
  let serial: Int
  var owner: Node?
  var isReportedLeaked: Bool = false

  init(_ screen: ViewController, serial: Int) {
    self.screen = screen
    self.serial = serial
    typeName = screen.typeName
  }
}
