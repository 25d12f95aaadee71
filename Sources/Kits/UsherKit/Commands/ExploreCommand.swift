import CursesKit
import FileKit
import PlaybackKit

extension Option {
  fileprivate static let deep: Option = Option(
    name: "--deep", help: "Tell the other tabs' stacks apart too, which may take minutes")
  fileprivate static let graph: Option = .choice(
    "--graph", of: ["dot", "mermaid"], help: "Print the screens and moves as a graph")
  fileprivate static let out: Option = Option(
    name: "--out", value: "DIR", help: "Write a failing tape for each finding to DIR",
    completion: .folders)
}

extension Subcommand {
  static func explore(_ app: App) -> Subcommand {
    Subcommand(
      name: "explore", summary: "Try every move in every state, looking for leaks and dead ends",
      options: [.flow(of: app), .deep, .graph, .out], example: "explore --out found"
    ) { call in
      let graph = try call.arguments.choice(.graph)
      let flow = try call.flow() ?? app.flowNames.first ?? ""
      let folder = call.arguments[.out]
      if let folder { try Path.makeFolder(folder) }
      let explorer = Explorer(try call.launcher(), flow: flow, isDeep: call.arguments.has(.deep))
      let progress = ProgressLine()
      explorer.onProgress = { progress.show("\($0) of \($1) states") }
      let result = try await explorer.explore()
      progress.clear()

      var lines = ["flow \(flow)"] + result.report
      for (index, finding) in result.findings.enumerated() {
        lines += ["", "\(finding.kind): \(finding.summary)"]
        guard let folder else {
          lines += finding.tape.trimmedAtEnd.lines.dropFirst().map { "    \($0)" }
          continue
        }
        let path = Path.join(
          folder, "\(flow)-\(index + 1)-\(finding.kind.replacing(" ", with: "-")).tape")
        try AtomicFile.requireReplaceable(path, by: "tape of the explorer's") {
          $0.hasPrefix("# \(finding.kind): ")
        }
        try AtomicFile.write(finding.tape, to: path)
        lines.append("    wrote \(path)")
      }
      // A graph has standard output to itself, so that it can be piped.
      let report = lines.map(\.printable).joined(separator: "\n")
      if graph == nil { call.output.print(report) } else { call.output.report(report) }
      if let graph {
        call.output.write(graph == "dot" ? result.diagram.dot : result.diagram.mermaid)
      }
      return result.findings.isEmpty ? 0 : 1
    }
  }
}
