import AppManifest
import FileKit
import Platform

/// Builds one module of a graph in its own folder, unless that is up to date.
struct ModuleCompiler: Sendable {
  let graph: ModuleGraph
  let toolchain: Toolchain
  let cache: CacheFolder
  /// Where the user's modules go.
  let appFolder: CacheFolder
  let leavesOut: Bool

  /// Every app shares a kit. One of the user's keeps its folder, so that only what changed is compiled.
  func folder(of module: Module) -> CacheFolder {
    module.isUsers
      ? appFolder.subfolder("Modules/" + CacheFolder.plainName(module.name))
      : cache.subfolder("kits/\(module.name)-\(graph.keys[module.name] ?? "")")
  }

  func isBuilt(_ module: Module) -> Bool {
    folder(of: module).read("stamp") == graph.keys[module.name]
  }

  func facts(of module: Module) throws -> SourceFacts {
    try JSONDecoder().decode(
      SourceFacts.self, from: Data((folder(of: module).read("facts.json") ?? "").utf8))
  }

  func build(_ module: Module) throws {
    let folder = folder(of: module)
    guard !isBuilt(module) else { return }
    let lock = try folder.lock()
    defer { CacheFolder.unlock(lock) }
    guard !isBuilt(module) else { return }
    folder.remove("stamp")
    if module.isUsers, leavesOut, !module.isOutside {
      try buildLeavingOut(module, in: folder)
    } else if module.isOutside {
      try buildOutside(module, in: folder)
    } else if module.isUsers {
      try buildUsers(module, in: folder)
    } else {
      try buildKit(module, in: folder)
    }
    try folder.write("stamp", graph.keys[module.name] ?? "")
  }

  // MARK: Usher's own

  private func buildKit(_ module: Module, in folder: CacheFolder) throws {
    for file in module.files { try folder.write(file.path, file.text) }
    let files = module.files.map { folder[$0.path] }
    if module.kind == .frameworkIndex {
      try folder.run(product(of: .rewriter), ["index", folder["product"]] + files)
    } else if let header = module.files.first(where: { $0.path.hasSuffix(".h") })?.path {
      try folder.write(
        "module.modulemap", "module \(module.name) { header \"\(header)\" export * }\n")
      let flags = [
        "-O2", "-fPIC", "-DNCURSES_WIDECHAR", "-I", folder[Path.folder(of: header)],
      ]
      let sources = files.filter { $0.hasSuffix(".c") }
      try folder.run(
        toolchain.clang, flags + sources + ["-r", "-nostdlib", "-o", folder["product.o"]])
    } else {
      var flags = ["-package-name", "usher", "-swift-version", "6", "-wmo"]
      if module.kind == .rewriter {
        let host = toolchain.hostLibraries
        flags += [
          "-I", host, "-L", host, "-Xlinker", "-rpath", "-Xlinker", host, "-lSwiftSyntax",
          "-lSwiftParser",
        ]
        flags += linkFlags(for: module) + ["-o", folder["product"]]
      } else {
        flags += ["-parse-as-library", "-c", "-o", folder["product.o"]]
      }
      try folder.run("swiftc", files + swiftFlags(for: module) + flags)
    }
  }

  // MARK: The user's

  private func buildLeavingOut(_ module: Module, in folder: CacheFolder) throws {
    var record = LeaveOutRecord(
      shape: CacheFolder.key(module.flags + module.dependencies.compactMap { graph.keys[$0] }),
      files: module.files)
    if let old = folder.read(LeaveOutRecord.self, from: "left-out.json") {
      record.resume(from: old)
    }
    var remaining = module
    remaining.files = record.remaining
    let importsOmissions = try (graph.below[module.name] ?? []).contains {
      try $0.isUsers && !self.facts(of: $0).leftOut.omissions.isEmpty
    }
    let build = LeaveOutBuild(graph: graph, importsOmissions: importsOmissions) { files in
      remaining.files = files
      try buildUsers(remaining, in: folder)
    } leaveOut: { request in
      try ask("leave-out", request, in: folder)
    }
    let leftOut = try build.run(remaining, after: record.leftOut)
    (record.leftOut, record.remaining) = (leftOut, remaining.files)
    try folder.write("left-out.json", JSON.text(of: record, isPretty: false))
    var facts = try self.facts(of: module)
    facts.leftOut = leftOut
    try folder.write("facts.json", JSON.text(of: facts, isPretty: false))
  }

  /// What follows from each effect in the module's code as it was written.
  func consequences(in module: Module) throws -> [Effect: Set<Effect>] {
    let request = LeaveOutRequest(sources: module.files, errors: [], omissions: [])
    return try ask("consequences", request, in: folder(of: module))
  }

  private func ask<Answer: Decodable>(
    _ question: String, _ request: LeaveOutRequest, in folder: CacheFolder
  ) throws -> Answer {
    try folder.write("request.json", JSON.text(of: request, isPretty: false))
    let answer = try folder.run(product(of: .rewriter), [question, folder["request.json"]])
    return try JSONDecoder().decode(Answer.self, from: Data(answer.utf8))
  }

  /// Its source does not change, so a failure is remembered too.
  private func buildOutside(_ module: Module, in folder: CacheFolder) throws {
    let name = "failure-" + (graph.keys[module.name] ?? "")
    if let printed = folder.read(name) { throw CacheFolder.Failure(printed: printed) }
    do { try buildUsers(module, in: folder) } catch let failure as CacheFolder.Failure {
      if !CompilerErrors.parse(failure.printed).isEmpty { try folder.write(name, failure.printed) }
      throw failure
    }
  }

  private func buildUsers(_ module: Module, in folder: CacheFolder) throws {
    let below = graph.below[module.name] ?? []
    let shape = CacheFolder.key(module.flags + below.map { self.folder(of: $0).path })
    // What a killed compiler left cannot be trusted, so this mark is there only between builds.
    if folder.read("shape") != shape { folder.remove("Sources") }
    folder.remove("shape")
    try folder.makeFolder("Sources")
    var request = RewriteRequest(
      module: module.name, sources: module.files, outputFolder: folder["Sources"],
      otherModules: module.kind == .app ? below.filter(\.isUsers).map(\.name) : nil)
    request.keepsPlatform = module.keepsPlatform
    try folder.write("request.json", JSON.text(of: request, isPretty: false))
    let facts = try folder.run(
      product(of: .rewriter), ["rewrite", product(of: .frameworkIndex), folder["request.json"]])
    try folder.write("facts.json", facts)

    let copies = copies(of: module)
    var outputs = ["": ["swift-dependencies": folder["Sources/module.swiftdeps"]]]
    for copy in copies {
      outputs[copy] = [
        "object": copy + ".o", "swift-dependencies": copy + "deps",
        "swiftmodule": copy + "module-part",
      ]
    }
    try folder.write("outputs.json", JSON.text(of: outputs))
    var flags = ["-incremental", "-enable-batch-mode", "-output-file-map", folder["outputs.json"]]
    flags += ["-j", "\(ProcessInfo.processInfo.activeProcessorCount)", "-parse-as-library", "-g"]
    // The counters tell the explorer which code is new. Nothing writes them to a file.
    if !module.isOutside { flags += ["-Xfrontend", "-profile-generate"] }
    flags += ["-continue-building-after-errors", "-diagnostic-style", "llvm"]
    flags +=
      module.kind == .app
      ? linkFlags(for: module) + [
        "-lncursesw", "-ltinfo", "-l_FoundationICU", "-emit-executable", "-o", folder["product"],
      ] : ["-c", "-enable-testing"]
    defer { try? folder.write("shape", shape) }
    try folder.run("swiftc", copies + swiftFlags(for: module) + flags)
  }

  private func copies(of module: Module) -> [String] {
    (module.files.map { Path.name(of: $0.path) } + [RewriteRequest.addedFile]).map {
      folder(of: module)["Sources/" + $0]
    }
  }

  // MARK: Flags

  private func swiftFlags(for module: Module) -> [String] {
    let searched = (graph.below[module.name] ?? []).flatMap { ["-I", folder(of: $0).path] }
    let emitted = ["-emit-module-path", folder(of: module)[module.name + ".swiftmodule"]]
    return module.flags + searched
      + (module.kind == .rewriter || module.kind == .app ? [] : emitted) + [
        "-module-name", module.name,
        "-Onone", "-suppress-warnings", "-module-cache-path",
        cache["kits/ModuleCache-" + CacheFolder.key([cache.path])],
      ]
  }

  private func linkFlags(for module: Module) -> [String] {
    (graph.below[module.name] ?? []).flatMap { below -> [String] in
      switch below.kind {
      case .kit: [folder(of: below)["product.o"]]
      case .library: copies(of: below).map { $0 + ".o" }
      case .rewriter, .frameworkIndex, .app: []
      }
    } + ["-use-ld=lld"]
  }

  func product(of kind: Module.Kind) -> String {
    graph.modules.first { $0.kind == kind }.map { folder(of: $0)["product"] } ?? ""
  }
}
