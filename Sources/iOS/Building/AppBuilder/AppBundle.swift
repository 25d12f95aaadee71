import AppManifest
import FileKit
import Platform

/// The folder that holds the app's program and copies of its resources, which is its `Bundle.main`.
/// It never holds a link, as an app that copied one could write through it to the project.
struct AppBundle {
  let sources: AppSources
  let folder: CacheFolder

  /// Returns the path of the program in it.
  func update(program: String, facts: SourceFacts) throws -> String {
    var (info, manifest) = try sources.target.info()
    manifest.source = facts
    manifest.source.lines = nil
    manifest.frameworkModules = Kits.systemModules.filter { name in
      !sources.modules.contains { $0.name == name }
    }
    manifest.frameworkModules += sources.modules.filter(\.isOutside).map(\.name)
    manifest.sourcePaths = sources.modules.filter { !$0.isOutside }.flatMap(\.files).map(\.path)
      .filter { $0.hasPrefix("/") }
    manifest.stubsFolder = sources.standInsFolder.map { $0 + "/Stubs" }
    let recordings = try manifest.stubsFolder.map(HARFile.exchanges) ?? []
    try folder.write("recordings.json", JSON.text(of: recordings, isPretty: false))
    manifest.recordingsFile = folder["recordings.json"]
    var originals: [String: String] = [:]
    for (path, bundle) in sources.libraries.flatMap({ library in
      library.resources.map { ($0, library.bundle.map { $0 + "/" } ?? "") }
    }) {
      let name = Path.name(of: path)
      let parent = Path.name(of: Path.folder(of: path))
      let isLocalised = parent.hasSuffix(".lproj")
      let isOwnLanguage =
        !isLocalised || ["Base.lproj", manifest.language + ".lproj"].contains(parent)
      if ["storyboard", "xib"].contains(path.fileExtension) {
        guard isOwnLanguage else { continue }
        guard Path.isRegularFile(path) else {
          throw Diagnostic("the target has this file, and it is not there", file: path)
        }
        manifest.interfaceFiles["\(Path.stem(of: path)).\(path.fileExtension)"] = path
      } else if name != "Info.plist", path.fileExtension != "xcassets" {
        for file in Path.isFolder(path) ? try Path.files(below: path) : [path]
        where Path.isRegularFile(file) {
          let inside = name + file.dropFirst(path.count)
          if isLocalised { originals["\(bundle)\(parent)/\(inside)"] = file }
          // Linux's Foundation looks in no language's folder.
          if isOwnLanguage {
            originals[bundle + inside] = isLocalised ? originals[bundle + inside] ?? file : file
          }
        }
      }
    }
    originals["usher-app"] = program
    try copy(originals)
    try folder.write("Bundle/Info.plist", info)
    try folder.write("Bundle/" + SourceLines.fileName, JSON.text(of: facts.lines, isPretty: false))
    try folder.write("Bundle/" + AppManifest.fileName, JSON.text(of: manifest, isPretty: false))
    return folder["Bundle/usher-app"]
  }

  /// Copies only what has been saved since the last time. A run that has an old copy open keeps it.
  private func copy(_ originals: [String: String]) throws {
    let versions = originals.compactMapValues(FileVersion.init)
    let old = folder.read([String: FileVersion].self, from: "copies.json")
    let changed = versions.keys.filter {
      old?[$0] != versions[$0] || !Path.exists(folder["Bundle/" + $0])
    }
    guard !changed.isEmpty || old != versions else { return }
    folder.remove("copies.json")
    if old == nil || old?.keys.allSatisfy(versions.keys.contains) == false {
      folder.remove("Bundle")
      return try copy(versions.keys, from: originals, noting: versions)
    }
    try copy(changed, from: originals, noting: versions)
  }

  private func copy(
    _ names: some Sequence<String>, from originals: [String: String],
    noting versions: [String: FileVersion]
  ) throws {
    for name in names {
      guard let original = originals[name].flatMap(Path.resolved) else { continue }
      let (draft, copy) = (folder["copying"], folder["Bundle/" + name])
      folder.remove("copying")
      try folder.makeFolder(Path.folder(of: "Bundle/" + name))
      do { try FileManager.default.copyItem(atPath: original, toPath: draft) } catch {
        throw Diagnostic(
          "cannot copy this to the cache \(folder.path): \(error.systemReason)", file: original)
      }
      // An app's own copy of a resource must be writable, however the original is.
      guard chmod(draft, 0o755) == 0, rename(draft, copy) == 0 else {
        throw folder.unwritable(lastSystemError)
      }
    }
    try folder.write("copies.json", JSON.text(of: versions, isPretty: false))
  }
}
