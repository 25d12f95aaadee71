import AppManifest
import FileKit
import Platform

/// Builds a module again and again, each time without the code that failed for want of something.
struct LeaveOutBuild {
  /// These errors, and any that names one of iOS's types, say that Usher lacks a signature, unless
  /// they are about one that the app declares.
  private static let mismatches: [String] = [
    "extra argument", "incorrect argument label", "extraneous argument label", "no exact matches",
    "missing argument",
    "does not override", "has no subscripts", "takes no arguments", "extra trailing closure",
    "is a get-only property",
    "is a 'let' constant", "is inaccessible", "has no accessible initializers", "is unavailable",
    "non-open", "has been renamed", "Objective-C", "ambiguous use of", "cannot be resolved without",
    "must be provided by subclass",
  ]
  /// Those that the compiler looks for only once every type is right, so that they may be the file's own.
  private static let lateErrors: [String] = [
    "missing return", "before being initialized", "without initializing", "must not fall through",
    "isn't called on all paths",
  ]

  /// Those that a missing name nearby can cause, though they do not name it.
  private static let sideEffects: [String] = [
    "failed to produce diagnostic", "could not be inferred", "cannot infer",
    "ambiguous without", "requires arguments in",
  ]

  let graph: ModuleGraph
  /// Whether a module that it imports has lost code.
  let importsOmissions: Bool
  /// Throws the compiler's output.
  let compile: ([SourceText]) throws -> Void
  let leaveOut: (LeaveOutRequest) throws -> LeaveOutAnswer

  /// `earlier` is what the module's files have lost already.
  func run(_ module: Module, after earlier: LeftOut) throws -> LeftOut {
    var result = earlier
    var sources = module.files
    result.lineCount = sources.map(\.text.lines.count).reduce(0, +)
    var errors = module.lackingImports(in: graph).map {
      CompilerError(
        path: $0.path, line: $0.line, column: 1, message: "no such module '\($0.module)'")
    }
    var failure: CacheFolder.Failure?
    // What was wrong before anything but imports had gone is the code's own fault.
    var own: Set<String>?
    while true {
      if !errors.isEmpty {
        let answer = try leaveOut(
          LeaveOutRequest(sources: sources, errors: errors, omissions: result.omissions))
        if own == nil || result.wanted.isEmpty { result.wanted += errors.compactMap(\.wantedName) }
        if let failure, answer.sources == sources { throw failure }
        sources = answer.sources
        result.omissions += answer.omissions
      }
      do {
        try compile(sources)
        result.wanted = result.wanted.withoutRepeats
        return result
      } catch let new as CacheFolder.Failure {
        failure = new
        let found = CompilerErrors.parse(new.printed).filter { $0.error.path.hasPrefix("/") }
        let touched = Set(result.omissions.map(\.file))
        errors = found.filter { error, notes in
          let isTouched = touched.contains(Path.name(of: error.path))
          if Self.isForWant(error, notes: notes, among: sources) { return true }
          if Self.sideEffects.contains(where: error.message.contains), isTouched || importsOmissions
          {
            return true
          }
          if error.message.contains("conform to"),
            importsOmissions
              || result.omissions.contains(where: {
                $0.owner.map { error.message.contains("'\($0)'") } == true
              })
          {
            return true
          }
          let isLate = Self.lateErrors.contains(where: error.message.contains)
          return own?.contains(error.key) == false && (!isLate || isTouched)
        }.map(\.error)
        guard !errors.isEmpty else { throw new }
        guard own == nil, !new.printed.contains("no such module") else { continue }
        own = Set(found.map(\.error.key))
        result.wanted += errors.compactMap(\.wantedName)
      }
    }
  }

  private static func isForWant(
    _ error: CompilerError, notes: [String], among sources: [SourceText]
  ) -> Bool {
    let isMismatch =
      mismatches.contains(where: error.message.contains)
      || error.message.contains(/['(\[ ](UI|NS|CG|CA|Phone)[A-Z]\w+/)
    return error.wantedName != nil || error.message.contains("_UsherMissing")
      || isMismatch
        && !notes.contains { note in
          note.hasPrefix("/") && sources.contains { note.hasPrefix($0.path) }
            && note.contains(/declared here|found this candidate/)
        }
  }
}

extension CompilerError {
  fileprivate var key: String { "\(path):\(line):\(message)" }
  fileprivate var wantedName: String? {
    missingName.map { String($0.trimmingPrefix("module ")) }
  }
}
