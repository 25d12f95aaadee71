import AppManifest
import FileKit
import Platform
import Synchronization
import XcodeProject

/// Builds one app and all that it needs, as far as those have changed.
struct AppBuild {
  let cache: CacheFolder
  private let toolchain: Toolchain

  init(in cache: CacheFolder) throws {
    self.cache = cache
    toolchain = try Toolchain(in: cache)
    if let note = toolchain.uncheckedNote { writeAll(note + "\n", to: STDERR_FILENO) }
  }

  /// Returns the program's path. If a file is saved meanwhile, it builds again.
  func run(_ first: AppSources, readingAgain read: @Sendable () throws -> AppSources) async throws
    -> String
  {
    var sources = first
    while true {
      let result: Result<String, any Error>
      do { result = .success(try await run(sources)) } catch { result = .failure(error) }
      guard sources.hasBeenSavedSince else { return try result.get() }
      sources = try read()
    }
  }

  /// With `--leave-out`, a package or a pod that does not build is left out whole.
  private func run(_ sources: AppSources) async throws -> String {
    var modules = sources.modules
    while true {
      do { return try await run(sources, modules: modules) } catch let failure as OutsideFailure {
        guard sources.options.leavesOut else { throw failure.errors }
        modules.removeAll { $0.name == failure.module }
      }
    }
  }

  private struct OutsideFailure: Error {
    let module: String
    let errors: CompilerErrors
  }

  private func run(_ sources: AppSources, modules: [Module]) async throws -> String {
    // The compiler's own files have the cache's path in them, so one that was moved is built again.
    let seed = CacheFolder.key([toolchain.compilerVersion, toolchain.clang, cache.path])
    let graph = ModuleGraph(root: sources.app.name, among: Kits.all + modules, seed: seed)
    let key = CacheFolder.key([
      seed, sources.target.projectFile, sources.target.name, sources.standInsFolder ?? "",
      "\(sources.options.leavesOut)",
    ])
    let folder = cache.subfolder("apps/\(CacheFolder.plainName(sources.app.name))-\(key)")
    let compiler = ModuleCompiler(
      graph: graph, toolchain: toolchain, cache: cache, appFolder: folder,
      leavesOut: sources.options.leavesOut)
    let lock = try folder.lock()
    defer { CacheFolder.unlock(lock) }
    try await build(graph, with: compiler, absentPackages: sources.absentPackages)
    var facts = SourceFacts()
    for module in graph.modules where module.isUsers && !module.isOutside {
      facts.add(try compiler.facts(of: module))
    }
    facts.leftOut.omissions += sources.foreignFiles.map {
      Omission(file: Path.name(of: $0), lines: 1...1, effects: nil)
    }
    facts.leftOut.wanted += sources.foreignFiles.isEmpty ? [] : ["Objective-C"]
    facts.leftOut = try follow(facts.leftOut, in: graph, with: compiler)
    return try AppBundle(sources: sources, folder: folder).update(
      program: compiler.product(of: .app), facts: facts)
  }

  /// The answer is kept, as a run with nothing changed should not wait for it.
  private func follow(_ leftOut: LeftOut, in graph: ModuleGraph, with compiler: ModuleCompiler)
    throws -> LeftOut
  {
    guard !leftOut.omissions.isEmpty, let app = graph.modules.last else { return leftOut }
    let key = CacheFolder.key([graph.keys[app.name] ?? ""] + leftOut.omissions.map(\.place))
    if let known = compiler.appFolder.read([String: LeftOut].self, from: "followed.json")?[key] {
      return known
    }
    var consequences: [Effect: Set<Effect>] = [:]
    for module in graph.modules where module.isUsers && !module.isOutside {
      consequences.merge(try compiler.consequences(in: module)) { $0.union($1) }
    }
    var followed = leftOut
    followed.follow(consequences)
    try compiler.appFolder.write("followed.json", JSON.text(of: [key: followed], isPretty: false))
    return followed
  }

  private func build(_ graph: ModuleGraph, with compiler: ModuleCompiler, absentPackages: [String])
    async throws
  {
    let kits = graph.modules.filter { !$0.isUsers && !compiler.isBuilt($0) }.map(\.name)
    let isOnTerminal = isatty(STDERR_FILENO) == 1
    if !kits.isEmpty {
      writeAll(
        "building Usher's frameworks for this toolchain; this takes about a minute, once\n",
        to: STDERR_FILENO)
    }
    defer { if isOnTerminal, !kits.isEmpty { writeAll("\r\u{1b}[K", to: STDERR_FILENO) } }
    let done = Mutex(0)
    try await graph.build { module in
      do { try compiler.build(module) } catch let failure as CacheFolder.Failure {
        guard !module.isUsers else {
          let errors = CompilerErrors(failure.printed, in: graph, absentPackages: absentPackages)
          throw module.isOutside ? OutsideFailure(module: module.name, errors: errors) : errors
        }
        let needs =
          module.name.hasSuffix("CNCurses")
          ? "ncurses's headers, which Debian has in libncurses-dev" : "Swift 6.3"
        throw CacheFolder.Failure(
          printed: "\(failure)\nerror: cannot build \(module.name). It needs \(needs)")
      }
      guard isOnTerminal, kits.contains(module.name) else { return }
      done.withLock { done in
        done += 1
        writeAll("\r\u{1b}[K  \(done) of \(kits.count)", to: STDERR_FILENO)
      }
    }
  }
}
