import AppManifest
import FileKit
import Platform
import XcodeProject

/// What the command line says about a build.
struct BuildOptions: Sendable {
  var standInsFolder: String?
  var packagesFolder: String?

  var leavesOut: Bool = false
  var isSandboxed: Bool = true
}

/// The user's side of a build, as it was last saved: the app, all that it imports, and the stand-ins.
struct AppSources {
  let target: Target
  let options: BuildOptions
  let standInsFolder: String?
  /// The app is the last of each.
  private(set) var libraries: [Library] = []
  private(set) var modules: [Module] = []
  /// The addresses of the packages that are not on disk.
  private(set) var absentPackages: [String] = []
  /// The files of Objective-C or C that were left out.
  private(set) var foreignFiles: [String] = []
  private var versions: [String: FileVersion?] = [:]

  init(_ target: Target, options: BuildOptions) throws {
    if let folder = options.packagesFolder, !Path.isFolder(folder) {
      throw Diagnostic("--packages needs a folder, and this is none", file: folder)
    }
    let standIns = try StandIns(in: options.standInsFolder)
    self.target = target
    self.options = options
    standInsFolder = standIns.folder
    for (name, paths) in standIns.modules.sorted(by: { $0.key < $1.key }) {
      try add(Library(name: name, sources: paths, flags: ["-swift-version", "5"]))
    }
    for framework in try target.frameworks() where standIns.modules[framework.moduleName] == nil {
      try add(Library(framework))
    }
    let linked = modules.map(\.name)
    try add(Self.app(of: target, standIns: standIns.own), as: .app)
    let bridged = target.bridgedModules
    let appIndex = modules.count - 1
    try addImportedLibraries(besides: bridged)

    var app = modules.remove(at: appIndex)
    let available = Kits.frameworks + modules.map(\.name)
    if (available + ["Swift", "Foundation"]).contains(app.name) { app.name += "App" }
    app.flags += bridged.filter(available.contains).flatMap(Module.implicitImport)
    app.dependencies += bridged + linked + [Kits.compiledName("AppLauncher")]
    modules.append(app)
    libraries.append(libraries.remove(at: appIndex))
  }

  var app: Module { modules[modules.count - 1] }
  var hasBeenSavedSince: Bool { versions.contains { FileVersion(of: $0) != $1 } }

  /// Every file that a verdict depends on.
  var inputs: [String] {
    let others = libraries.flatMap(\.resources) + [standInsFolder].compactMap(\.self)
    return versions.keys
      + others.flatMap { Path.isFolder($0) ? (try? Path.files(below: $0)) ?? [] : [$0] }
  }

  private static func app(of target: Target, standIns: [String]) throws(Diagnostic) -> Library {
    var app = Library(target)
    let replaced = Set(standIns.map { Path.stem(of: $0).lowercased() })
    app.sources.removeAll { replaced.contains(Path.stem(of: $0).lowercased()) }
    if let file = app.sources.first(where: { Path.name(of: $0) == "main.swift" }) {
      throw Diagnostic(
        "Usher starts an app from a type marked @main: replace this file with a stand-in that declares one",
        file: file)
    }
    app.sources += standIns
    app.isOutside = false
    return app
  }

  private mutating func add(_ library: Library, as kind: Module.Kind = .library) throws(Diagnostic)
  {
    var library = library
    for path in library.sources + library.settingsFiles {
      versions[path] = .some(FileVersion(of: path))
    }
    if options.leavesOut {
      foreignFiles += library.sources.filter { $0.fileExtension != "swift" }
      // Whatever names the code of a file that a script has yet to write is left out in its turn.
      library.sources.removeAll { $0.fileExtension != "swift" || !Path.exists($0) }
    }
    modules.append(try library.module(kind))
    libraries.append(library)
  }

  /// An app that imports nothing from beyond its project never asks SwiftPM anything.
  private mutating func addImportedLibraries(besides bridged: [String]) throws {
    var catalog: PackageCatalog?
    while true {
      let known = Set(
        Kits.frameworks + Toolchain.modules + modules.filter { $0.kind != .app }.map(\.name))
      let lacking = (modules.flatMap(\.dependencies) + bridged).filter {
        !known.contains($0) && !$0.hasPrefix(Kits.compiledName(""))
      }
      guard !lacking.isEmpty else { return }
      catalog = try catalog ?? PackageCatalog(for: target, options: options)
      absentPackages = catalog?.absent ?? []
      let found = lacking.withoutRepeats.compactMap { catalog?.libraries[$0] }
      guard !found.isEmpty else { return }
      for library in found { try add(library) }
    }
  }
}
