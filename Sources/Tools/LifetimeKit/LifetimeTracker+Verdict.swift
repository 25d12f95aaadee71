import CoordinatorKit

extension LifetimeTracker {
  /// The types of the coordinators that are alive, in order of creation.
  package var alive: [String] {
    discoverCoordinators(in: makeGraph())
    return coordinators.filter { $0.object != nil }.map(\.name)
  }

  /// The verdict on the app as it is now.
  package var verdict: Verdict {
    if cachedVerdict?.event != window?.scheduler.eventCount { cachedVerdict = nil }
    return verdictAtLastNavigation
  }

  /// A verdict to draw on every frame: a key that does not navigate reads no references for it.
  package var verdictAtLastNavigation: Verdict {
    guard let scheduler = window?.scheduler else { return Verdict() }
    let pendingWork =
      scheduler.clock.timers.map(\.number) + scheduler.eventsWithTasks
      + scheduler.pendingWork.all.map(\.number)
    forgetFreedObjects()
    if let cachedVerdict, cachedVerdict.pendingWork == pendingWork { return cachedVerdict }
    var verdict = Verdict()
    verdict.framework = rules.framework
    verdict.notJudged = excusedMisuse
    verdict.event = scheduler.eventCount
    verdict.pendingWork = pendingWork
    findOrphans(for: &verdict)
    let suspects = findLeaks(for: &verdict)
    findLeakedModels(for: &verdict, besides: suspects)
    findPiles(for: &verdict)
    groupLeaks(in: &verdict)
    for leak in verdict.leaks where !leak.lifetime.isLeakTraced {
      leak.lifetime.isLeakTraced = true
      trace.addToLastEvent(TraceEvent(.leak(leak.name)))
    }
    cachedVerdict = verdict
    return verdict
  }

  /// From now on, the work that holds these is taken never to end.
  package func stopWaiting(for faults: [Fault]) {
    for fault in faults { fault.lifetime.hasOutlastedWaiting = true }
    cachedVerdict = nil
  }

  func makeAnalysis(of suspects: [AnyObject]) -> LeakAnalysis? {
    guard let scheduler = window?.scheduler else { return nil }
    let inUse = nodesInUse
    let living = coordinators.filter { $0.isIn(inUse) } + placed.values.oldestFirst
    return LeakAnalysis(
      in: makeGraph(isSample: false),
      living: globals + living.compactMap(\.object) + roots() + outermostScreens,
      suspects: suspects, scheduler: scheduler
    ) { [coordinators] object in coordinators.last { $0.object === object }?.hasHadOwner }
  }

  func report(_ lifetime: Lifetime, cause: Cause, in verdict: inout Verdict) {
    var fault = Fault(lifetime: lifetime, cause: cause)
    fault.source = rules.framework?.source
    guard !acceptedTypes.contains(String(lifetime.name.prefix { $0 != "<" })) else {
      return verdict.accepted.append(fault)
    }
    let symptom: LeftOutCode.Symptom =
      cause.namesThatCouldFreeIt.map { .leak($0, isCycle: cause.kind == .cycle) } ?? .other
    guard !isExcused(lifetime.name, as: symptom, in: &verdict.notJudged)
    else { return }
    verdict.leaks.append(fault)
    if let node = lifetime.node, node.object === lifetime.object {
      verdict.leakedNodes.insert(ObjectIdentifier(node))
    }
  }

  /// Whether code that was left out could be the cause, in which case this notes it.
  func isExcused(
    _ fault: String, as symptom: LeftOutCode.Symptom, in notes: inout [String: [String]]
  )
    -> Bool
  {
    guard let line = rules.framework?.source.omission(thatCouldCause: symptom, near: fault) else {
      return false
    }
    let heading = LeftOutCode.notJudged(at: line)
    if notes[heading]?.contains(fault) != true { notes[heading, default: []].append(fault) }
    return true
  }

  private func findOrphans(for verdict: inout Verdict) {
    // An app with no coordinators at all has nothing to be told about them.
    defer { if rules.framework != nil, coordinators.isEmpty { verdict.unattributed = [] } }
    verdict.unattributed = titlesWithNoOwner
    for lifetime in placed.values.filter({ $0.node?.object == nil }).oldestFirst {
      if lifetime.node == nil, lifetime.screen?.host?.isDeclarative != true {
        findOwner(of: lifetime)
      }
      guard let screen = lifetime.screen, !screen.isContainer else { continue }
      if let owner = lifetime.node {
        // Under a screen with no way back, nobody can reach it until the app brings it back.
        guard owner.object == nil, !screen.isCutOff else { continue }
        let reason = "is on a stack, but \(owner.name) was freed"
        guard !isExcused("\(screen.displayName) \(reason)", as: .lostValue, in: &verdict.notJudged)
        else {
          continue
        }
        verdict.orphans.append(Fault(orphan: lifetime, title: screen.title, reason: reason))
      } else if screen.host?.isDeclarative != true,
        !verdict.unattributed.contains(screen.displayName)
      {
        verdict.unattributed.append(screen.displayName)
      }
    }
  }

  /// Returns the coordinators and screens that are alive and out of use.
  private func findLeaks(for verdict: inout Verdict) -> [Lifetime] {
    let inUse = nodesInUse
    let idle = coordinators.filter {
      !$0.isIn(inUse) && ($0.hasHadScreens || ($0.object as? any Responder)?.hasLeftWindow == true)
    }
    let suspects = idle + removed.values.oldestFirst
    guard !suspects.isEmpty, let analysis = makeAnalysis(of: suspects.compactMap(\.object)) else {
      return []
    }
    let graph = analysis.graph
    var causes: [(lifetime: Lifetime, cause: Cause?)] = []
    var keptNodes: Set<ObjectIdentifier> = []
    var leakedNodes: Set<ObjectIdentifier> = []
    // A container of the app's own may keep the children that it is not showing.
    let setAside = removed.values.filter { screen in
      guard let child = screen.embeddedChild, screen.embedder?.isPlaced == true, !screen.isReplaced,
        !screen.isReplacement
      else { return false }
      return screen.screen?.isInside(child) == true && analysis.living.contains(graph.vertex(child))
    }
    // Coordinators come first. A leaked one's screens are taken to be held by it.
    for lifetime in suspects where lifetime.screen == nil || !lifetime.isIn(leakedNodes) {
      guard let vertex = lifetime.object.map(graph.vertex) else { continue }
      let cause = analysis.lastingCause(of: vertex)
      let isCoordinator = lifetime.node?.object === lifetime.object
      let isKept =
        [.held, nil].contains(cause?.kind) && lifetime.isShownAgain
        || cause?.kind == .held
          && (isCoordinator
            ? setAside.contains { $0.node === lifetime.node }
            : setAside.contains { $0 === lifetime })
        || !isCoordinator && isKeptByItsOwner(lifetime, keptNodes: keptNodes, in: graph)
      if isKept {
        verdict.kept.append(Fault(lifetime: lifetime, cause: cause))
      } else {
        causes.append((lifetime, cause))
      }
      guard isCoordinator, let node = lifetime.node.map(ObjectIdentifier.init) else { continue }
      if isKept { keptNodes.insert(node) } else { leakedNodes.insert(node) }
    }
    judge(causes.sorted { $0.lifetime.serial < $1.lifetime.serial }, by: analysis, for: &verdict)
    return suspects
  }

  /// What has no lasting cause is awaited while any work may hold it.
  private func judge(
    _ causes: [(lifetime: Lifetime, cause: Cause?)], by analysis: LeakAnalysis,
    for verdict: inout Verdict
  ) {
    let graph = analysis.graph
    let lastTask = window?.scheduler.eventsWithTasks.max() ?? -1
    // What the unread variables of a task hold, and what those hold in turn.
    var heldByTasks: [ObjectIdentifier: Cause?] = [:]
    lazy var unknown = analysis.unknownCause
    for (lifetime, lasting) in causes {
      guard let vertex = lifetime.object.map(graph.vertex) else { continue }
      if let lasting {
        report(lifetime, cause: lasting, in: &verdict)
        continue
      }
      let passing =
        analysis.passingCause(of: vertex)
        ?? analysis.suspectedCause(of: vertex, since: lifetime.event)
      let isHeldByTask = passing != nil || lifetime.event <= lastTask
      if isHeldByTask {
        for held in graph.search(
          from: [vertex], by: { $0.isStrong && !analysis.living.contains($0.to) }
        ).order {
          heldByTasks[ObjectIdentifier(held)] = .some(passing)
        }
      }
      let cause = passing ?? heldByTasks[ObjectIdentifier(vertex)] ?? nil
      let mayBeHeld = heldByTasks[ObjectIdentifier(vertex)] != nil
      if !lifetime.hasOutlastedWaiting, mayBeHeld || analysis.mayWorkHoldMore {
        verdict.awaited.append(Fault(lifetime: lifetime, cause: cause))
      } else {
        report(lifetime, cause: cause ?? unknown, in: &verdict)
      }
    }
  }

  /// Whether a screen's own coordinator keeps it in one property, or is kept itself, and no visit
  /// has made another like it.
  private func isKeptByItsOwner(
    _ lifetime: Lifetime, keptNodes: Set<ObjectIdentifier>, in graph: ObjectGraph
  ) -> Bool {
    guard let owner = lifetime.node?.object, let screen = lifetime.screen, !lifetime.isReplaced,
      !lifetime.isReplacement
    else { return false }
    let places = sequence(first: screen) { $0.parent }.map(graph.vertex)
    return graph.neighbours(of: graph.vertex(owner)).contains { edge in
      let isAlone = !edge.reference.isInCollection && !edge.reference.isInClosure
      return edge.isStrong && (isAlone || lifetime.isIn(keptNodes))
        && places.contains { $0 === edge.to }
    }
  }
}
