import ScreenKit

/// Why something that should have gone is still alive.
package struct Cause: Equatable, Sendable {
  package enum Kind: String, Sendable {
    case held, cycle, timer, observer, task, unknown
  }

  /// One strong reference on the way.
  struct Step: Equatable, Sendable {
    let holder: String
    let property: String
    var target: String = ""
    var isClosure: Bool = true
    var isCollection: Bool = false
    var leadsToACoordinator: Bool = false
    var leadsToAScreen: Bool = false
    /// Whether the closure captures something else too, so that the target may not be its `self`.
    var hasOtherCaptures: Bool = false
    /// Whether something off the loop holds the target while it is in use.
    var mayBeWeak: Bool = true
    /// Whether a task captures the target weakly, and has made that strong.
    var isMadeStrong: Bool = false
    /// The class that declares the property.
    var declarer: ClassName?
    /// The code of each closure on the way.
    var functions: [UInt] = []
    var label: ReferenceLabel?
  }

  struct ClassName: Equatable, Sendable {
    let type: AnyClass

    static func == (left: ClassName, right: ClassName) -> Bool { left.type == right.type }
  }

  package let kind: Kind
  /// For a cycle, once round it, and then on to the leak if that is not part of it.
  let steps: [Step]
  /// How many of the steps go round.
  var loopLength: Int = 0
  /// The timer, observer or task that the steps start from.
  var work: PendingWork?
  /// For a cause that is unknown, the types that could not be read in full.
  var unreadTypes: [String] = []

  /// Each step as `Type.property`.
  package var path: [String] { steps.map { "\($0.holder).\($0.property)" } }

  /// The properties and methods by which code could have freed the leak. Nil if that is not known.
  var namesThatCouldFreeIt: [String]? {
    let properties = steps.flatMap { $0.property.split(separator: ".").map(String.init) }
    return switch kind {
    case .unknown: nil
    case .held, .cycle:
      properties + (steps.last?.property == "children" ? ["removeFromParent"] : [])
    case .timer, .observer, .task:
      properties + [
        "invalidate", "cancel", "removeObserver", "finish", "finishTasksAndInvalidate",
        "invalidateAndCancel",
      ]
    }
  }

  /// The rest of a sentence that starts with the leak's name.
  var summary: String {
    let origin = work?.origin().map { ", made at \($0)" } ?? ""
    if let wording = work?.wording { return "is still held by \(wording.phrase)\(origin)" }
    return switch kind {
    case .held: "is still held by \(path.last ?? "")"
    case .cycle: "is kept alive by a cycle"
    case .timer where work?.kind == .repeatingTimer: "is still held by a repeating timer\(origin)"
    case .timer: "is still held by a timer that always sets another\(origin)"
    case .observer: "is still held by a notification observer\(origin)"
    case .task where work?.kind == .queue:
      "is still held by background work that does not end\(origin)"
    case .task: "is still held by a task that does not end\(origin)"
    case .unknown: "is still alive, and the cause is unknown"
    }
  }

  /// The path as a picture, in which a cycle is a loop.
  @MainActor
  func drawing(endingAt leak: String, width: Int, source: (any SourceIndex)?) -> [String] {
    func label(_ step: Step, after lead: String) -> String {
      let short = lead + step.property + (step.isClosure ? ", a closure" : "")
      let how =
        step.isMadeStrong
        ? " that holds it across a wait" : step.isClosure ? " that captures it strongly" : ""
      let whole = short + how + (step.line(in: source).map { " (\($0))" } ?? "")
      return whole.count <= width ? whole : short
    }
    var lines: [String] = []
    for (index, step) in steps.prefix(loopLength).enumerated() {
      lines.append((index == 0 ? "╭─▶ " : "│   ") + step.holder)
      lines.append(label(step, after: index == loopLength - 1 ? "╰━━━━┛ " : "│    ┃ "))
    }
    for step in steps.dropFirst(loopLength) { lines += [step.holder, label(step, after: " ┃ ")] }
    return steps.count == loopLength ? lines : lines + [" ┗━▶ \(leak)"]
  }
}

extension Cause.Step {
  /// Where the closure was written, or else where the object was added or the property is declared.
  @MainActor
  func line(in source: (any SourceIndex)?) -> String? {
    if let written = source?.line(ofClosures: functions) { return written }
    if let origin = label?.origin() { return origin }
    guard let type = declarer?.type else { return nil }
    let name = String(property.prefix { $0 != "." })
    return (isCollection ? source?.store(to: name, in: type).map { "added at " + $0 } : nil)
      ?? source?.declaration(of: name, in: type)
  }
}

extension Cause {
  /// The kits' own containers are left out, as the app cannot change how they hold their screens.
  /// `hasOwner` says whether something holds an object of the loop while that is in use.
  @MainActor
  init(
    _ kind: Kind, loop: [ObjectGraph.Edge] = [], tail: [ObjectGraph.Edge] = [],
    in graph: ObjectGraph,
    hasOwner: (ObjectGraph.Vertex) -> Bool = { _ in true }
  ) {
    func steps(_ edges: [ObjectGraph.Edge]) -> [Step] {
      let own = edges.filter {
        ![.container, .kitDetail].contains($0.from.role) || !$0.from.isFromKit
          || $0.reference.isInClosure || $0.label != nil
      }
      return (own.isEmpty ? edges : own).map { edge in
        let reference = edge.reference
        let hasOthers = graph.edges(from: edge.from).contains {
          $0.reference.property == reference.property && $0.reference.closure == reference.closure
            && $0.to !== edge.to
            && ($0.to.role == .coordinator || $0.to.role == .screen || !$0.isStrong)
        }
        return Step(
          holder: edge.label?.holder ?? edge.from.name, property: reference.property,
          target: edge.to.name,
          isClosure: reference.isInClosure, isCollection: reference.isInCollection,
          leadsToACoordinator: edge.to.role == .coordinator,
          leadsToAScreen: [.screen, .container].contains(edge.to.role), hasOtherCaptures: hasOthers,
          mayBeWeak: hasOwner(edge.to),
          declarer: reference.declarer.map(ClassName.init), functions: reference.functions,
          label: edge.label)
      }
    }
    let round = steps(loop)
    self.init(kind: kind, steps: round + steps(tail), loopLength: round.count)
  }

  /// `edges` start at what the work's closure captures. With none, it captures the leak itself.
  @MainActor
  init(
    heldBy work: PendingWork?, capturing first: String, isMadeStrong: Bool = false,
    then edges: [ObjectGraph.Edge],
    in graph: ObjectGraph
  ) {
    let (kind, holder): (Kind, String) =
      switch work?.kind {
      case .observer: (.observer, "NotificationCenter")
      case .task: (.task, "Task")
      case .queue: (.task, "DispatchQueue")
      case .timer, .repeatingTimer, nil: (.timer, "Timer")
      }
    let step = Step(
      holder: work?.wording?.holder ?? holder,
      property: work?.wording?.property ?? (work?.kind == .task ? "operation" : "block"),
      target: first,
      isClosure: work?.wording == nil, isMadeStrong: isMadeStrong)
    self.init(kind: kind, steps: [step] + Cause(kind, tail: edges, in: graph).steps, work: work)
  }
}
