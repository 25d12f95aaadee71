import AppKernel
import FileKit

/// Tries every move in every state that it can reach, breadth first, and checks the rules of
/// navigation after each. An app cannot be copied, so each state is reached again from launch.
@MainActor
package final class Explorer {
  /// What tells two states apart.
  private struct Identity: Hashable {
    let tab: String
    let stacks: [[Exploration.Stop]]
    let modals: [[Exploration.Stop]]
    let key: String
  }

  private struct State {
    let path: [Move]
    let moves: [Move]
    let stop: Exploration.Stop
    let rootTitle: String
    let isAtRoot: Bool
    /// False until its moves have been tried, and for ever if one leads somewhere unknown.
    var isFullyKnown: Bool = false
    /// The states that lead here without a link or a change of tab.
    var sources: [Int] = []
  }

  package var mostStates: Int
  package var mostMoves: Int = 60
  /// Told the number of states done and found, as the search goes.
  package var onProgress: ((Int, Int) -> Void)?

  private let launcher: Launcher
  private let flow: String
  private let isDeep: Bool
  private var result: Exploration = Exploration()
  private var states: [State] = []
  private var indices: [Identity: Int] = [:]
  private var parsed: [[String]: ArraySlice<Command>] = [:]
  private var seenScenes: Set<String> = []
  private var seenEdges: Set<Exploration.Edge> = []

  package init(_ launcher: Launcher, flow: String, isDeep: Bool = false) {
    self.launcher = launcher
    self.flow = flow
    self.isDeep = isDeep
    mostStates = isDeep ? 200_000 : 20_000
  }

  package func explore() async throws -> Exploration {
    _ = try await visit([])
    var index = 0
    while index < states.count {
      try await expand(index)
      index += 1
      onProgress?(index, states.count)
    }
    findDeadEnds()
    result.states = states.count
    let scenes = launcher.app.flows.first { $0.name == flow }?.screens ?? []
    result.neverReached = scenes.map { $0.storyboardIdentifier }.filter { !seenScenes.contains($0) }
      .map { launcher.storyboard.title(of: $0) ?? $0 }
    return result
  }

  private func expand(_ index: Int) async throws {
    let state = states[index]
    guard state.path.count < mostMoves else { return result.bound = "\(mostMoves) moves in a row" }
    var isFullyKnown = true
    for move in state.moves {
      result.steps += 1
      let (stop, next) = try await visit(state.path + [move])
      if next == nil { isFullyKnown = false }
      if let next, move.kind == .onScreen, next != index { states[next].sources.append(index) }
      // Tabs join every screen to every other, so only the moves between their roots are drawn.
      let isBetweenRoots = state.isAtRoot && next.map { states[$0].isAtRoot } == true
      guard move.kind == .link || stop != state.stop, move.kind != .tab || isBetweenRoots else {
        continue
      }
      let edge = Exploration.Edge(
        from: move.kind == .link ? nil : state.stop, to: stop, label: move.label)
      if seenEdges.insert(edge).inserted { result.edges.append(edge) }
    }
    states[index].isFullyKnown = isFullyKnown
  }

  /// Plays `path` on a fresh app. It has no state if it breaks a rule, or is past the bound.
  private func visit(_ path: [Move]) async throws -> (stop: Exploration.Stop, state: Int?) {
    let player = Player(launcher)
    let session = try player.launch(LaunchOptions(flow: flow))
    for move in path {
      for command in try commands(for: move) { try await player.perform(command) }
    }
    let screen = session.window.activeScreen
    let stop =
      screen.map { self.stop(for: $0, in: session) } ?? Exploration.Stop(title: "", owner: "")
    if !result.stops.contains(stop) { result.stops.append(stop) }
    if let scene = screen as? any Storyboarded {
      seenScenes.insert(type(of: scene).storyboardIdentifier)
    }
    guard keepsTheRules(session, after: path) else { return (stop, nil) }

    let identity = identity(of: session)
    if let known = indices[identity] { return (stop, known) }
    guard states.count < mostStates else {
      result.bound = "\(mostStates) states"
      return (stop, nil)
    }
    indices[identity] = states.count
    let stack = session.stack
    states.append(
      State(
        path: path, moves: Move.all(in: session, sampleText: launcher.app.sampleText), stop: stop,
        rootTitle: stack.first ?? "", isAtRoot: stack.count == 1 && session.modals.isEmpty))
    return (stop, states.count - 1)
  }

  private func keepsTheRules(_ session: Session, after path: [Move]) -> Bool {
    let tracker = session.tracker
    if let leak = tracker.leaks.first {
      report("leak", "\(leak.name) \(leak.reason)", path, checks: ["Expect Leaks 0"])
    } else if let orphan = tracker.orphans.last {
      report("orphan", "\(orphan.name) \(orphan.reason)", path, checks: ["Expect Orphans 0"])
    } else if let misuse = tracker.trace.misuses.first {
      report("misuse", misuse.text, path, checks: ["Expect Leaks 0"])
    } else {
      return true
    }
    return false
  }

  /// A dead end is a state from which no controls and no Back lead to a root.
  private func findDeadEnds() {
    var hasWayOut = states.map { $0.isAtRoot || !$0.isFullyKnown }
    var queue = states.indices.filter { hasWayOut[$0] }
    while let index = queue.popLast() {
      for source in states[index].sources where !hasWayOut[source] {
        hasWayOut[source] = true
        queue.append(source)
      }
    }
    for (state, hasWayOut) in zip(states, hasWayOut) where !hasWayOut {
      let checks =
        ["Escape \(state.path.count + 1)", "Expect Modal None"]
        + expectLine("Stack", [state.rootTitle])
      report(
        "dead end", "nothing leads from \(state.stop.title.quoted) to a root", state.path,
        checks: checks)
    }
  }

  /// The search is breadth first, so the first path to a finding is a shortest one.
  private func report(_ kind: String, _ summary: String, _ path: [Move], checks: [String]) {
    guard !result.findings.contains(where: { $0.summary == summary }) else { return }
    let head = ["# \(kind): \(summary.printable)", "Set Flow \(flow.tapeLiteral ?? flow)"]
    let tape = (head + path.flatMap(\.lines) + checks).map { $0 + "\n" }.joined()
    result.findings.append(Exploration.Finding(kind: kind, summary: summary, tape: tape))
  }

  private func identity(of session: Session) -> Identity {
    func stops(in container: ViewController) -> [Exploration.Stop] {
      container.screens.map { stop(for: $0, in: session) }
    }
    let tabs = session.tabs.filter { isDeep || $0 === session.selectedTab }
    return Identity(
      tab: session.tab, stacks: tabs.map(stops), modals: session.window.modals.map(stops),
      key: session.delegate.stateKey)
  }

  private func stop(for screen: ViewController, in session: Session) -> Exploration.Stop {
    Exploration.Stop(
      title: screen.title, owner: session.tracker.owner(of: screen)?.name ?? "no coordinator")
  }

  private func commands(for move: Move) throws -> ArraySlice<Command> {
    if let known = parsed[move.lines] { return known }
    let file = try TextFile(path: "explorer", text: move.lines.joined(separator: "\n"))
    let commands = try Tape(file, for: launcher.app).commands.dropFirst()
    parsed[move.lines] = commands
    return commands
  }
}
