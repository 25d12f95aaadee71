import FileKit
import Platform
import XcodeProject

/// The libraries that an app could import from beyond its own project, as far as they are on disk.
struct PackageCatalog {
  private(set) var libraries: [String: Library] = [:]
  /// The addresses of the packages that are not on disk.
  private(set) var absent: [String] = []

  init(for app: Target, options: BuildOptions) throws {
    let workspace = try Workspace(of: app)
    let (swiftPM, fetched) = try Self.place(for: app, options: options)
    let folders = [options.packagesFolder, swiftPM.folder[fetched + "/scratch/checkouts"]]
      .compactMap(\.self)
    let checkouts = folders.flatMap { folder in
      ((try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []).sorted().compactMap {
        Path.resolved(folder + "/" + $0)
      }
    }
    var waiting = workspace.localPackages.map { (folder: $0, isOutside: false) }
    var seen: Set<String> = []
    func addRemote(_ url: String) {
      let name = RemotePackage.name(of: url).lowercased()
      // As in Xcode, a local package takes the place of a remote one of its name.
      guard !workspace.localPackages.contains(where: { Path.name(of: $0).lowercased() == name })
      else { return }
      if let folder = checkouts.first(where: { Path.name(of: $0).lowercased() == name }) {
        waiting.append((folder, true))
      } else {
        absent.append(url)
      }
    }
    for package in workspace.remotePackages { addRemote(package.url) }
    let beside = Path.folder(of: Path.folder(of: app.projectFile))
    if Path.exists(beside + "/Podfile"), !Path.exists(beside + "/Pods/Pods.xcodeproj") {
      absent.append("the pods in the Podfile, which `pod install` gets")
      add(try DevelopmentPods(lockFile: beside + "/Podfile.lock").libraries)
      // Most pods are packages too, though not always of the same name.
      waiting += checkouts.filter(Workspace.isPackage).map { ($0, true) }
    }
    while !waiting.isEmpty {
      let (folder, isOutside) = waiting.removeFirst()
      guard seen.insert(folder).inserted, Path.isFolder(folder) else { continue }
      let package = try SwiftPackage(at: folder, using: swiftPM)
      add(package.libraries(isOutside: isOutside))
      waiting += package.localDependencies.compactMap(Path.resolved).map { ($0, isOutside) }
      package.remoteDependencies.forEach(addRemote)
    }
    add(
      workspace.libraries.map(Library.init).filter {
        $0.sources.allSatisfy { $0.fileExtension == "swift" }
      })
    absent = absent.withoutRepeats
  }

  private mutating func add(_ new: [Library]) {
    for library in new where libraries[library.name] == nil && !library.sources.isEmpty {
      libraries[library.name] = library
    }
  }

  /// Each project has a folder of its own for what is fetched.
  private static func place(for app: Target, options: BuildOptions) throws -> (
    SwiftPM, fetched: String
  ) {
    (
      SwiftPM(
        folder: try CacheFolder.root().subfolder("packages"), isSandboxed: options.isSandboxed),
      "fetched/" + CacheFolder.key([app.projectFile])
    )
  }

  /// SwiftPM resolves a package of Usher's making, which asks for all that the project does.
  static func fetch(for app: Target, options: BuildOptions) throws {
    let workspace = try Workspace(of: app)
    let (swiftPM, name) = try place(for: app, options: options)
    let root = swiftPM.folder.subfolder(name)
    let local = Set(workspace.localPackages.map { Path.name(of: $0).lowercased() })
    var named = local
    let dependencies =
      workspace.remotePackages.filter { named.insert($0.name.lowercased()).inserted }.map(
        \.declaration)
      + workspace.localPackages.map { ".package(path: \($0.debugDescription))" }
    try root.write(
      "Package.swift",
      """
      // swift-tools-version: 5.9
      import PackageDescription
      let package = Package(name: "App", dependencies: [\(dependencies.joined(separator: ", "))])

      """)
    if let pins = workspace.resolvedFile {
      try root.write(
        "Package.resolved",
        TextFile(path: pins, limit: .init("Package.resolved", mebibytes: 4)).text)
    }
    writeAll("fetching the app's packages\n", to: STDERR_FILENO)
    _ = try swiftPM.run(["resolve"], on: root.path, scratch: name + "/scratch", usesNetwork: true)
  }
}

extension RemotePackage {
  /// As a manifest would have it.
  fileprivate var declaration: String {
    func text(_ key: String) -> String { (requirement[key] ?? "").debugDescription }
    let rule =
      switch requirement["kind"] {
      case "exactVersion": "exact: \(text("version"))"
      case "branch": "branch: \(text("branch"))"
      case "revision": "revision: \(text("revision"))"
      case "upToNextMinorVersion": ".upToNextMinor(from: \(text("minimumVersion")))"
      case "versionRange": "\(text("minimumVersion"))..<\(text("maximumVersion"))"
      default: "from: \(text("minimumVersion"))"
      }
    return ".package(url: \(url.debugDescription), \(rule))"
  }
}
