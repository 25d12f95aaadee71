import CursesKit
import ExplorerKit
import FileKit
import Platform
import PlaybackKit

extension Option {
  fileprivate static let deep: Option = Option(
    name: "--deep", help: "Follow every path, in every tab, which may take minutes")
  fileprivate static let fill: Option = Option(
    name: "--fill", value: "LABEL=TEXT",
    help: "Type TEXT in the field with that label; may be repeated")
  fileprivate static let from: Option = Option(
    name: "--from", value: "TAPE", help: "Play TAPE after each launch, and explore from there",
    completion: .files)
  fileprivate static let time: Option = Option(
    name: "--for", value: "TIME", help: "Stop after TIME, such as 30s or 2m")
  fileprivate static let graph: Option = .choice(
    "--graph", of: ["dot", "mermaid"], help: "Print the screens and moves as a graph")
  fileprivate static let jobs: Option = Option(
    name: "--jobs", value: "N", help: "Use N cores, and not all of them")
  fileprivate static let out: Option = Option(
    name: "--out", value: "DIR", help: "Write a failing tape for each finding to DIR",
    completion: .folders)
  fileprivate static let report: Option = Option(
    name: "--report", value: "FILE", help: "Write the screens and findings to FILE as a web page",
    completion: .files)
}

extension Subcommand {
  static func explore(_ app: App) -> Subcommand {
    Subcommand(
      name: "explore", summary: "Try every move on every screen, looking for leaks and dead ends",
      options: [.flow(of: app), .fill, .from, .time, .deep, .graph, .report, .out, .jobs, .accept],
      example: "explore --out found"
    ) { call in
      let graph = try call.arguments.choice(.graph)
      let flow = try call.flow() ?? app.flowNames.first ?? ""
      let folder = call.arguments[.out]
      let page = try call.webPagePath(
        .report, "report", reading: call.arguments.all(.from), isOne: ExplorationPage.isOne)
      if let folder { try Path.makeFolder(folder) }
      let result = try await call.explore(flow)
      defer { Interruption.passOn() }

      var lines: [String] = []
      for (index, finding) in result.findings.enumerated() {
        lines +=
          ["\(finding.kind): \(finding.explanation[0])"] + finding.explanation.dropFirst()
        defer { lines.append("") }
        guard let folder else {
          lines += finding.tape.trimmedAtEnd.lines.dropFirst().map { "    \($0)" }
          continue
        }
        let stem = "\(flow)-\(index + 1)-\(finding.kind.replacing(" ", with: "-"))"
        lines.append("    wrote \(try finding.write(as: Path.join(folder, stem)))")
      }
      if let page {
        let html = ExplorationPage(exploration: result, app: app, flow: flow).html
        try AtomicFile.write(html, to: page)
        lines.append("wrote \(page)")
      }
      lines += result.report
      // A graph has standard output to itself, so that it can be piped.
      let report = lines.map(\.printable).joined(separator: "\n")
      if graph == nil { call.output.print(report) } else { call.output.report(report) }
      if let graph {
        call.output.write(graph == "dot" ? result.diagram.dot : result.diagram.mermaid)
      }
      guard result.findings.isEmpty else { return 1 }
      // An app that stopped at code which was left out has no finding, and has not passed.
      return result.states == 0 && result.bound == nil ? 2 : 0
    }
  }
}

extension Exploration.Finding {
  /// Returns the path. A file that says anything else may have been edited, and is left alone.
  fileprivate func write(as stem: String) throws -> String {
    var path = stem + ".tape"
    var number = 1
    while Path.exists(path),
      (try? Data(contentsOf: URL(filePath: Path.absolute(path)))) != Data(tape.utf8)
    {
      number += 1
      path = "\(stem)-\(number).tape"
    }
    try AtomicFile.write(tape, to: path)
    return path
  }
}

extension Invocation {
  private typealias Pool = WorkerPool<[Explorer.Request], [Explorer.Report]>

  fileprivate func explore(_ flow: String) async throws -> Exploration {
    let written = arguments[.jobs] ?? "\(min(256, ProcessInfo.processInfo.activeProcessorCount))"
    guard let jobs = Int(written), (1...256).contains(jobs) else {
      throw Diagnostic("--jobs needs a number from 1 to 256, not \(written.quoted)")
    }
    let limit = try timeLimit()
    let explorer = Explorer(try launcher(), options: try explorerOptions(flow: flow))
    if arguments.has(.report) { explorer.worker.draw = \.withoutGaps }
    if isWorker {
      await Pool.work(isIsolated: isolatesLaunches) { requests, noteProgress in
        if isolatesLaunches { explorer.worker.noteProgress = noteProgress }
        var reports: [Explorer.Report] = []
        for request in requests { reports.append(try await explorer.worker.report(on: request)) }
        return reports
      }
    }
    let pool = Pool(size: jobs, isIsolated: isolatesLaunches)
    if isolatesLaunches || (mayStartWorkers && jobs > 1) {
      explorer.answer = { try answer($0, in: pool, while: $1) }
    }
    let progress = ProgressLine()
    defer {
      pool.dismiss()
      progress.clear()
    }
    Interruption.watch()
    let start = ContinuousClock.now
    explorer.reasonToStop = { found, waiting in
      progress.show("\(found) states found, \(waiting) waiting")
      if let limit, start + limit < .now {
        return "its time limit, with \(counted(waiting, "state")) waiting"
      }
      return Interruption.hasHappened
        ? "an interruption, with \(counted(waiting, "state")) waiting" : nil
    }
    return try await explorer.explore()
  }

  /// A worker whose launches share a process takes several requests at once, as each is so quick.
  private func answer(
    _ requests: [Explorer.Request], in pool: Pool, while shouldGoOn: @MainActor () -> Bool
  )
    throws -> [Explorer.Outcome]
  {
    let size = isolatesLaunches ? 1 : 20
    let groups = stride(from: 0, to: requests.count, by: size).map {
      Array(requests.dropFirst($0).prefix(size))
    }
    return try pool.run(groups, while: shouldGoOn).flatMap { outcome -> [Explorer.Outcome] in
      guard let death = outcome.death else {
        return outcome.reply?.map(Explorer.Outcome.report) ?? []
      }
      guard isolatesLaunches else { throw Diagnostic(death.message) }
      return [.death(death)]
    }
  }

  private func explorerOptions(flow: String) throws -> ExplorerOptions {
    var options = ExplorerOptions(flow: flow)
    options.isDeep = arguments.has(.deep)
    options.isolatesLaunches = isolatesLaunches
    options.acceptedTypes = try acceptedTypes()
    for fill in arguments.all(.fill) {
      guard let equals = fill.firstIndex(of: "="), equals > fill.startIndex else {
        throw Diagnostic(
          "--fill needs a field's label, an equals sign and the text, as in --fill 'Email=a@example.com'"
        )
      }
      options.fills[String(fill[..<equals]).trimmed] = String(fill[equals...].dropFirst())
    }
    if let path = arguments[.from] {
      _ = try Tape(path: path, for: app)
      // A finding's tape has these lines, and is in another folder.
      let folder = Path.folder(of: Path.resolved(path) ?? path)
      options.start = try TextFile(path: path, limit: Tape.limit).text.trimmed.lines.map {
        $0.replacing(/(?i)^\s*Source\s+["'`]?([^"'`]+?)["'`]?\s*$/) {
          "Source " + (Path.join(folder, String($0.1)).tapeLiteral ?? "")
        }
      }
    }
    return options
  }

  private func timeLimit() throws -> Duration? {
    guard let written = arguments[.time] else { return nil }
    guard let match = written.lowercased().wholeMatch(of: /(\d{1,6}(?:\.\d+)?)(ms|s|m|h)?/),
      let number = Double(match.1), number > 0
    else { throw Diagnostic("--for needs a time such as 30s, 2m or 1h, not \(written.quoted)") }
    return .seconds(number * (["ms": 0.001, "m": 60, "h": 3600][match.2 ?? "s"] ?? 1))
  }
}
