import CoordinatorKit
@_exported import SwiftRuntime

/// The references between an app's objects, read as they are asked for. It holds the objects, so it
/// is made for one question and then dropped.
@MainActor
final class ObjectGraph {
  enum Role {
    case coordinator, screen, container
    /// Something else of the app's, such as a router or a view model.
    case other
    /// Part of a kit, such as a button. An edge goes through it and leaves it out.
    case kitDetail

    /// The window, its clock, or a library's object. An edge stops short of it.
    case boundary
  }

  @MainActor
  final class Vertex {
    let object: AnyObject
    let role: Role
    /// Whether its class is one of the kits' or the UI framework's, and not the app's.
    let isFromKit: Bool
    /// Whether reading its edges left something out.
    fileprivate(set) var isIncomplete: Bool = false
    fileprivate var edges: [Edge]?

    fileprivate init(_ object: AnyObject, role: Role, isFromKit: Bool) {
      self.object = object
      self.role = role
      self.isFromKit = isFromKit
    }

    var name: String { (object as? GlobalVariable)?.holder ?? className(of: object) }
  }

  struct Edge {
    unowned let from: Vertex
    unowned let to: Vertex
    var reference: PropertyReference
    var label: ReferenceLabel?

    var isStrong: Bool { reference.strength == .strong }
  }

  /// Many of an app's objects lead through the same views, which are read only once.
  private struct Reading {
    struct Key: Hashable {
      let object: ObjectIdentifier
      let isShared: Bool
    }

    var findings: [ObjectReader.Finding] = []
    var isIncomplete: Bool = false
  }

  /// The kits' weak references that an app sets. The rest only lead back to a parent.
  private static let kitsWeakProperties: Set<String> = ["owner", "delegate"]
  private static let kits: Set<String> = [
    moduleName(of: Window.self), moduleName(of: CoordinatorTree.self),
  ]
  private static var classes: [ObjectIdentifier: (role: Role, isFromKit: Bool)] = [:]
  /// A sample reads this many objects of each of the app's other classes.
  private static let sampleSize: Int = 100

  private let rules: ObjectRules
  private let isSample: Bool
  /// Nil if one of the app's threads would not stop.
  private let pausedWork: PendingWorkList?
  private let hasTaskOut: Bool
  private let serial: (AnyObject) -> Int?
  private var vertices: [ObjectIdentifier: Vertex] = [:]
  private var readings: [Reading.Key: Reading] = [:]
  private var readCounts: [ObjectIdentifier: Int] = [:]

  /// A sample is quick whatever the size of the app's model, and is enough to infer owners. `serial`
  /// gives the order of creation of the objects that are tracked.
  init(
    rules: ObjectRules, isSample: Bool, pausing scheduler: Scheduler?,
    serial: @escaping (AnyObject) -> Int?
  ) {
    self.rules = rules
    self.isSample = isSample
    self.serial = serial
    pausedWork = scheduler?.pendingWork.pauseThreads() == true ? scheduler?.pendingWork : nil
    hasTaskOut = scheduler?.tasksOut != 0
  }

  deinit { pausedWork?.resumeThreads() }

  static func isFromKit(_ type: AnyClass) -> Bool { kits.contains(moduleName(of: type)) }

  func vertex(_ object: AnyObject) -> Vertex {
    let object = (object as? ViewController)?.appObject ?? object
    if let known = vertices[ObjectIdentifier(object)] { return known }
    var (role, isFromKit) = describe(type(of: object))
    if role == .screen, ViewController.resolve(object)?.isContainer == true { role = .container }
    if role == .other || (role == .container && !isFromKit), rules.isCoordinator(object) {
      role = .coordinator
    }
    if role == .boundary, rules.framework?.hiddenReferences(of: object).isEmpty == false {
      role = .kitDetail
    }
    if vertices.count.isMultiple(of: 4096) { Watchdog.restart() }
    let vertex = Vertex(object, role: role, isFromKit: isFromKit)
    vertices[ObjectIdentifier(object)] = vertex
    return vertex
  }

  /// What an object refers to, through whatever of the kits' stands in between.
  func edges(from vertex: Vertex) -> [Edge] {
    if let known = vertex.edges { return known }
    guard ObjectReader.isReliable, mayRead(vertex) else { return [] }
    var edges: [Edge] = []
    var seen: Set<ObjectIdentifier> = [ObjectIdentifier(vertex.object)]
    var reached: Set<ObjectIdentifier> = []
    var parts: [(object: AnyObject, prefix: PropertyReference?)] = [(vertex.object, nil)]
    var position = 0
    while position < parts.count {
      let (object, prefix) = parts[position]
      position += 1
      for (reference, target) in findings(in: object, of: vertex) {
        let isKitProperty = isDeclaredByKit(reference)
        let isStrong = reference.strength == .strong
        guard
          !isKitProperty || isStrong || reference.isInClosure
            || Self.kitsWeakProperties.contains(reference.property)
        else { continue }

        let to = self.vertex(target)

        let isOwnScreen = to === vertex && target !== vertex.object
        if to.role == .kitDetail || isOwnScreen {
          guard isStrong, seen.insert(ObjectIdentifier(target)).inserted else { continue }
          parts.append(
            (target, isOwnScreen ? nil : prefix.map { join($0, reference) } ?? reference))
        } else if to.role != .boundary,
          !(isKitProperty && isStrong) || reached.insert(ObjectIdentifier(to)).inserted
        {
          var edge = Edge(
            from: vertex, to: to, reference: prefix.map { join($0, reference) } ?? reference)
          edge.label = (object as? any ReferenceHolder)?.referenceLabel
          if let label = edge.label, let prefix {
            // Only the app's own property is worth naming before it.
            edge.reference.property =
              (isDeclaredByKit(prefix) ? "" : prefix.property + ".") + label.name
          }
          edges.append(edge)
        }
      }
    }
    edges = inStableOrder(edges)
    vertex.edges = edges
    return edges
  }

  /// The coordinators, screens and containers that an object refers to, nearest first, with no
  /// other of them in between. Each edge is named for the property that it starts by.
  func neighbours(of vertex: Vertex) -> [Edge] {
    var found: [Edge] = []
    var seen: Set<ObjectIdentifier> = [ObjectIdentifier(vertex)]
    var waiting = edges(from: vertex)[...]
    while let edge = waiting.popFirst() {
      guard edge.to.role == .other else {
        found.append(edge)
        continue
      }
      guard edge.isStrong, seen.insert(ObjectIdentifier(edge.to)).inserted else { continue }
      for next in edges(from: edge.to) {
        var reference = join(edge.reference, next.reference)
        reference.property = edge.reference.property
        // A shared service's list of observers says nothing about those who use the service.
        guard next.isStrong || !reference.isInCollection else { continue }
        waiting.append(Edge(from: vertex, to: next.to, reference: reference))
      }
    }
    return inStableOrder(found)
  }

  /// Everything that `starts` lead to by edges that pass, breadth first, each with the edge that
  /// first reached it.
  func search(from starts: [Vertex], by passes: (Edge) -> Bool = \.isStrong) -> SearchResult {
    var reach = SearchResult(starts)
    var position = 0
    while position < reach.order.count {
      for edge in edges(from: reach.order[position]) where passes(edge) { reach.add(edge) }
      position += 1
    }
    return reach
  }

  /// The holders, and what they hold with no coordinator or screen in between.
  func models(heldBy holders: [AnyObject]) -> SearchResult {
    search(from: holders.map(vertex)) { $0.isStrong && $0.to.role == .other }
  }

  var source: (any SourceIndex)? { rules.framework?.source }

  /// What is in an object's stored properties, and what its framework keeps for it elsewhere.
  private func findings(in object: AnyObject, of vertex: Vertex) -> [ObjectReader.Finding] {
    let key = Reading.Key(object: ObjectIdentifier(object), isShared: vertex.role == .other)
    let reading = readings[key] ?? read(object, isShared: key.isShared)
    readings[key] = reading
    vertex.isIncomplete = vertex.isIncomplete || reading.isIncomplete
    return reading.findings
  }

  private func read(_ object: AnyObject, isShared: Bool) -> Reading {
    var reading = Reading()
    if let holder = object as? any ReferenceHolder, holder.referenceLabel == nil { return reading }
    let own =
      isFromLibrary(type(of: object)) && !isWrapper(type(of: object))
      ? [] : [((object as? GlobalVariable)?.name, object)]
    let hidden = rules.framework?.hiddenReferences(of: object) ?? []
    for (name, object) in own + hidden.map({ ($0.property, $0.holder) }) {
      let reader = reader(of: object, isShared: isShared)
      reading.isIncomplete = reading.isIncomplete || reader.isIncomplete
      for var finding in reader.findings {
        finding.reference.property = name ?? finding.reference.property
        reading.findings.append(finding)
      }
    }
    return reading
  }

  private func mayRead(_ vertex: Vertex) -> Bool {
    guard isSample, vertex.role == .other else { return true }
    readCounts[ObjectIdentifier(type(of: vertex.object)), default: 0] += 1
    return readCounts[ObjectIdentifier(type(of: vertex.object))] ?? 0 <= Self.sampleSize
  }

  private func reader(of object: AnyObject, isShared: Bool) -> ObjectReader {
    let sharing: ObjectReader.Sharing =
      !isShared ? .none : pausedWork == nil ? .all : hasTaskOut ? .ifItHasALock : .none
    guard isSample else { return ObjectReader(reading: object, sharing: sharing) }
    return ObjectReader(reading: object, sharing: sharing) {
      [.coordinator, .screen, .container].contains(self.vertex($0).role)
    }
  }

  /// Sorts what came from each set or dictionary by age, and then by name.
  private func inStableOrder(_ edges: [Edge]) -> [Edge] {
    guard edges.contains(where: \.reference.isUnordered) else { return edges }
    var sorted = edges
    let unordered = edges.indices.filter { edges[$0].reference.isUnordered }
    for places in Dictionary(grouping: unordered, by: { edges[$0].reference.property }).values {
      let keyed = places.map { place in
        let target = edges[place].to
        let age = target.role == .other ? nil : serial(target.object)
        return (key: (age ?? .max, target.name), edge: edges[place])
      }
      for (place, entry) in zip(places, keyed.sorted { $0.key < $1.key }) {
        sorted[place] = entry.edge
      }
    }
    return sorted
  }

  /// Two references in a row as one. Of the kits' properties, only a closure is worth naming.
  private func join(_ first: PropertyReference, _ next: PropertyReference) -> PropertyReference {
    var whole = first
    if next.isInClosure, !first.isInClosure { whole.property += ".\(next.property)" }
    // Where a flow keeps its parent's completion is the kit's own business.
    if first.declarer is any Coordinator.Type, isDeclaredByKit(first) {
      whole.property = next.property
    }
    whole.closure = next.closure ?? first.closure
    whole.functions += next.functions
    whole.isInCollection = first.isInCollection || (next.isInCollection && !isDeclaredByKit(next))
    whole.isUnordered = first.isUnordered || next.isUnordered
    whole.strength = next.strength
    return whole
  }

  private func isDeclaredByKit(_ reference: PropertyReference) -> Bool {
    reference.declarer.map { describe($0).isFromKit } ?? false
  }

  private func describe(_ type: AnyClass) -> (role: Role, isFromKit: Bool) {
    if let known = Self.classes[ObjectIdentifier(type)] { return known }
    let isFromFramework = rules.framework?.declares(type) == true
    let isFromKit = isFromFramework || Self.isFromKit(type)
    let role: Role =
      switch type {
      case is ViewController.Type, is any ScreenHost.Type: .screen
      case is Window.Type, is AppClock.Type, is PendingWork.Type: .boundary
      case _ where isFromLibrary(type): isWrapper(type) ? .kitDetail : .boundary
      case is any Coordinator.Type where !isFromFramework: .coordinator
      case _ where isFromKit: .kitDetail
      default: .other
      }
    Self.classes[ObjectIdentifier(type)] = (role, isFromKit)
    return (role, isFromKit)
  }
}
