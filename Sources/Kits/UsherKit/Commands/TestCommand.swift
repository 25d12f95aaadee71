import CursesKit
import FileKit
import PlaybackKit

extension Option {
  fileprivate static let update: Option = Option(
    name: "--update", help: "Write the snapshots that are missing or differ")
  fileprivate static let junit: Option = Option(
    name: "--junit", value: "FILE", help: "Write the results to FILE as JUnit XML",
    completion: .files)
}

extension Subcommand {
  static var test: Subcommand {
    Subcommand(
      name: "test", summary: "Run tapes as tests, with no terminal", operand: .tapes,
      options: [.update, .junit, .state, .storyboard], example: "test tapes --junit results.xml"
    ) { call in
      let paths = try Tape.paths(in: call.arguments.operands)
      _ = try call.junitPath(for: paths)
      let launcher = try call.launcher()
      let progress = ProgressLine()
      var results: [TapeResult] = []
      for path in paths {
        results.append(
          await call.test(
            path, with: launcher, progress: progress, "\(results.count + 1)/\(paths.count)"))
      }
      let passed = results.count { $0.verdict == .passed }
      call.output.print("\(passed) passed, \(results.count - passed) failed")
      // Asked again, as the run may have put a snapshot there.
      if let path = try call.junitPath(for: paths) {
        try AtomicFile.write(TapeResult.junit(results, suite: call.app.name), to: path)
      }
      return results.contains { $0.verdict == .invalid } ? 2 : passed < results.count ? 1 : 0
    }
  }
}

extension Invocation {
  fileprivate func junitPath(for tapes: [String]) throws -> String? {
    guard let path = try outputPath(.junit, reading: tapes) else { return nil }
    guard !path.lowercased().hasSuffix(".tape") else {
      throw Diagnostic(
        "this is a tape's name: give --junit a file of its own, such as results.xml", file: path)
    }
    try AtomicFile.requireReplaceable(path, by: "JUnit report", isOfKind: TapeResult.isJUnit)
    return path
  }

  fileprivate func test(
    _ path: String, with launcher: Launcher, progress: ProgressLine, _ position: String
  ) async -> TapeResult {
    let start = ContinuousClock.now
    let player = Player(launcher)
    var failure: (any Error)?
    do {
      let tape = try tape(at: path)
      progress.show("[\(position)] \(path)")
      defer { progress.clear() }
      player.snapshots = Snapshots(for: tape, isUpdating: arguments.has(.update))
      try await player.test(tape)
    } catch {
      failure = error
    }
    let result = TapeResult(path: path, error: failure, time: start.duration(to: .now))
    output.print("\(failure == nil ? "ok  " : "FAIL") \(path.printable)")
    for file in player.snapshots?.written ?? [] { output.print("     wrote \(file.printable)") }
    if failure != nil { output.report(result.report) }
    for note in player.notes { output.report("\(path): note: \(note)".printable) }
    return result
  }
}
