import FileKit
import PlaybackKit

/// Tries the moves of each state that has something new, and checks the rules of navigation after
/// each. Reports are taken in one order whoever made them, so the number of cores changes only the time.
@MainActor
package final class Explorer {
  package typealias Request = ExplorerWorker.Request
  package typealias Report = ExplorerWorker.Report

  package enum Outcome {
    case report(Report)
    case death(AppDeath)
  }

  private static let maximumMoves: Int = 60
  /// A move that changes only text, or runs new code, may be leading up to something.
  private static let maximumVariants: Int = 8

  package var maximumStates: Int
  /// Told the number of states found and waiting. It gives a reason to stop, if there is one.
  package var reasonToStop: (_ found: Int, _ waiting: Int) -> String? = { _, _ in nil }
  /// Answers requests in order, and may stop short once there is a reason to. Other processes can.
  package var answer: (([Request], _ shouldGoOn: @MainActor () -> Bool) async throws -> [Outcome])?
  package let worker: ExplorerWorker

  private var result: Exploration = Exploration()
  private var findings: FindingList
  private var graph: StateGraph = StateGraph()
  private var novelty: Novelty = Novelty()
  private var secondVisits: SecondVisits = SecondVisits()
  private var waiting: [Novelty.Level: ArraySlice<Int>] = [:]
  private var variants: [AppState: Set<String>] = [:]
  /// The moves that have started another flow, by the screen that has them.
  private var flowStarts: [Novelty.Front: Set<[String]>] = [:]
  /// The moves that have hung, which would take as long again.
  private var hangs: Set<[String]> = []
  private var taskTimeouts: Int = 0

  package init(_ launcher: Launcher, options: ExplorerOptions) {
    worker = ExplorerWorker(launcher, options: options)
    findings = FindingList(
      opening: options.opening(for: launcher.app), source: launcher.app.framework?.source)
    maximumStates = options.isDeep ? 200_000 : 20_000
  }

  package func explore() async throws -> Exploration {
    do {
      try await make([(nil, Move(kind: .launch, label: "launch", lines: []))])
      var stepsOnNewStates = 0
      while let level = Novelty.Level.allCases.first(where: { waiting[$0]?.isEmpty == false }) {
        let before = result.steps
        if level == .newPath {
          try await makeSecondVisits()
          guard options.isDeep || result.steps < stepLimit(after: stepsOnNewStates) else {
            result.omissions.append("longer journeys through the same screens, which --deep adds")
            break
          }
        }
        try await takeBatch(at: level)
        if level != .newPath { stepsOnNewStates += result.steps - before }
      }
      try await makeSecondVisits()
    } catch is CancellationError {}
    let (deadEnds, homes) = graph.statesWithNoWayBack
    for node in deadEnds {
      findings.addDeadEnd(at: graph.nodes[node].state, after: graph.nodes[node].path)
    }
    result.states = graph.nodes.count
    result.findings = findings.all
    result.notes = findings.notes
    result.leftOut = worker.launcher.app.framework?.source.leftOut
    result.note(homes: homes.map { graph.nodes[$0].state.top.title }, counters: novelty.counters)
    result.countScreens(of: worker.launcher, options: options)
    return result
  }

  private var options: ExplorerOptions { worker.options }

  /// Known screens are tried by other paths for a while, in case the path matters.
  private func stepLimit(after steps: Int) -> Int {
    max(800, options.isolatesLaunches ? steps + 300 : 3 * steps)
  }

  /// Tries the moves of the next few states. What one batch finds, the next need not explain again.
  private func takeBatch(at level: Novelty.Level) async throws {
    let size = options.isolatesLaunches || !options.isDeep ? 4 : 100
    let batch = Array(waiting[level, default: []].prefix(size))
    waiting[level]?.removeFirst(batch.count)
    try await listMoves(of: batch.filter { graph.nodes[$0].untried == nil })
    var moves: [(source: Int?, move: Move)] = []
    var untried: [Int: [Move]] = [:]
    for node in batch {
      let known =
        level == .newParent ? flowStarts[Novelty.Front(of: graph.nodes[node].state)] ?? [] : []
      let all = graph.nodes[node].untried ?? []
      let later = all.filter {
        known.contains($0.lines) || level == .newParent && ($0.isFromOutside || $0.kind == .tab)
      }
      if all.contains(where: { hangs.contains($0.lines) }) {
        graph.nodes[node].hasUnknownWay = true
      }
      moves += all.filter { !later.contains($0) && !hangs.contains($0.lines) }.map {
        ($0.kind == .launch ? nil : node, $0)
      }
      untried[node] = later
      if !later.isEmpty { waiting[.newPath, default: []].append(node) }
    }
    try await make(moves)
    for (node, later) in untried { graph.nodes[node].untried = later }
  }

  private func listMoves(of nodes: [Int]) async throws {
    try await send(nodes.map { request(after: graph.nodes[$0].path) }) { position, report in
      let node = nodes[position]
      let top = graph.nodes[node].state.top
      graph.nodes[node].untried = report?.moves?.all ?? []
      graph.nodes[node].hasUnknownWay = report?.moves?.isExhaustive != true
      result.omissions += report?.moves?.omissions ?? []
      result.note(fields: report?.moves?.fields ?? [])
      if let again = report?.state, again.top.type == top.type, again.top.title != top.title {
        result.note(changing: top.title)
        novelty.changingTypes.insert(top.type)
      }
    }
  }

  private func make(_ moves: [(source: Int?, move: Move)]) async throws {
    let requests = moves.map { source, move in
      request(move, after: source.map { graph.nodes[$0].path } ?? [])
    }
    try await send(requests) { position, report in
      let source = moves[position].source
      if let move = report?.move, let observed = report?.observed {
        note(observed, after: move, from: source)
      } else if let source {
        graph.nodes[source].hasUnknownWay = true
      }
    }
  }

  private func makeSecondVisits() async throws {
    let visits = secondVisits.takeThoseWithARoute(in: graph)
    let requests = visits.map { visit in
      var request = request(visit.path.last, after: visit.path.dropLast())
      request.mayGoAstray = true
      return request
    }
    try await send(requests) { position, report in
      guard let judgement = report?.observed?.judgement else { return }
      let (doubt, path) = visits[position]
      if judgement.kept.contains(doubt.serial) { findings.withdraw(doubt: doubt.key) }
      // A doubt that arises only on such a journey would need a visit of its own.
      var certain = judgement
      certain.violations.removeAll { $0.doubt != nil }
      findings.add(certain, after: path.flatMap(\.lines))
    }
  }

  private func request(_ move: Move? = nil, after path: [Move]) -> Request {
    Request(path: path, move: move, isPatient: taskTimeouts < 2, known: findings.known)
  }

  /// Calls `take` with each report, or with nil where the app died. It throws if the search must stop.
  private func send(_ requests: [Request], take: (_ position: Int, Report?) -> Void) async throws {
    func shouldGoOn() -> Bool {
      let reason =
        graph.nodes.isEmpty
        ? nil : reasonToStop(graph.nodes.count, waiting.values.map(\.count).reduce(0, +))
      result.bound = reason ?? result.bound
      return reason == nil
    }
    var outcomes = try await answer?(requests, shouldGoOn) ?? []
    for request in requests where answer == nil && shouldGoOn() {
      outcomes.append(.report(try await worker.report(on: request)))
    }
    for (position, outcome) in outcomes.enumerated() {
      if requests[position].move.map({ $0.kind != .launch }) == true { result.steps += 1 }
      switch outcome {
      case .report(let report):
        result.omissions += report.omissions
        if report.didTaskTimeOut { taskTimeouts += 1 }
        take(position, report)
      case .death(let death):
        if death.kind == "hang" { hangs.insert(death.lines) }
        findings.add(death, after: requests[position].lines + death.lines)
        result.omissions.append("what follows a trap, an exit or a hang")
        take(position, nil)
      }
    }
    result.omissions = result.omissions.withoutRepeats
    if outcomes.count < requests.count { throw CancellationError() }
  }

  private func note(_ observed: ObservedState, after move: Move, from source: Int?) {
    let old = source.map { graph.nodes[$0] }
    let path = (old?.path ?? []) + [move]
    findings.add(observed.judgement, after: path.flatMap(\.lines))
    result.note(observed, after: move, from: old?.observed)
    if let old {
      findings.note(move.wayOut, from: old.observed, to: observed)
      if observed.state.depth > old.state.depth, observed.state.top.owner != old.state.top.owner {
        flowStarts[Novelty.Front(of: old.state), default: []].insert(move.lines)
      }
    }
    let target = node(for: observed, after: path, from: source)
    guard let source else { return }
    secondVisits.add(
      observed.judgement.doubts, after: path, from: source, to: observed.state, in: graph)
    if target == nil { graph.nodes[source].hasUnknownWay = true }
    if let target, !move.isFromOutside { graph.nodes[source].edges.append((move, target)) }
  }

  /// Nil if it is past a bound.
  private func node(for observed: ObservedState, after path: [Move], from source: Int?) -> Int? {
    let isByNewCode = novelty.noteCode(observed.code)
    var state = observed.state
    if graph.indices[state] == nil { state = novelty.withoutCounters(state, distance: path.count) }
    var level: Novelty.Level
    if let known = graph.indices[state] {
      let before = source.map { graph.nodes[$0].state }
      let stayed = before?.place == observed.state.place
      let mark = isByNewCode ? "\(result.steps) \(path.count) \(observed.code)" : observed.text
      guard stayed || isByNewCode && !options.isDeep, addVariant(mark, of: state) else {
        return stayed && before == observed.state ? source : known
      }
      let hasNewText = variants[state, default: []].insert(observed.text).inserted || !isByNewCode
      level = stayed && hasNewText ? .newDetail : .newPath
    } else {
      level = novelty.level(of: state, byNewCode: isByNewCode, byRow: path.last?.isRow == true)
    }
    guard isWithinBounds(path, to: state, at: level) else { return nil }
    if options.isDeep { level = .newScreen }
    let node = graph.add(StateGraph.Node(path: path, observed: observed, source: source))
    if graph.indices[state] == nil {
      (graph.indices[state], variants[state]) = (node, [observed.text])
    }
    waiting[level, default: []].append(node)
    return node
  }

  /// The state is the same, but the app may have changed in a way that no state shows.
  private func addVariant(_ mark: String, of state: AppState) -> Bool {
    variants[state, default: []].count <= Self.maximumVariants
      && variants[state, default: []].insert(mark).inserted
  }

  /// A bound that cuts off only a longer way to known screens is not worth reporting.
  private func isWithinBounds(_ path: [Move], to state: AppState, at level: Novelty.Level) -> Bool {
    let (isTooLong, isFull) = (path.count > Self.maximumMoves, graph.nodes.count >= maximumStates)
    if isFull || isTooLong && (level != .newPath || options.isDeep) {
      let moves = "\(Self.maximumMoves) moves in a row, at \(state.top.title.quoted)"
      result.bound = "its bound of " + (isTooLong ? moves : "\(maximumStates) states")
    }
    return !isTooLong && !isFull
  }
}
