import FileKit
import Platform

/// A package that a project takes from a repository.
package struct RemotePackage: Hashable, Sendable {
  package let url: String
  /// As Xcode stores it, such as a `kind` and a `minimumVersion`.
  package let requirement: [String: String]

  package var name: String { Self.name(of: url) }

  package static func name(of url: String) -> String {
    let last = url.split { $0 == "/" || $0 == ":" }.last.map(String.init) ?? url
    return last.hasSuffix(".git") ? String(last.dropLast(4)) : last
  }
}

/// All that Xcode has open with an app's project: other projects, the pods, and packages.
package struct Workspace {
  /// The frameworks and libraries of the other projects.
  package private(set) var libraries: [Target] = []
  package private(set) var localPackages: [String] = []
  package private(set) var remotePackages: [RemotePackage] = []
  /// Its `Package.resolved`, if it has one.
  package let resolvedFile: String?

  package init(of app: Target) throws(Diagnostic) {
    let own = Path.resolved(app.project.path) ?? app.project.path
    let workspace = try Self.workspace(listing: own)
    var members = ([own] + (workspace?.members ?? [])).withoutRepeats
    var position = 0
    while position < members.count {
      let path = members[position]
      position += 1
      if Self.isPackage(path) { localPackages.append(path) }
      guard path.fileExtension == "xcodeproj", Path.isFolder(path) else { continue }
      let project = path == own ? app.project : try ProjectFile(path: path)
      members = (members + project.linkedFolders).withoutRepeats
      remotePackages += project.remotePackages
      if path != own { libraries += try Target.libraries(in: project) }
    }
    resolvedFile = [workspace?.path, own + "/project.xcworkspace"].compactMap(\.self)
      .map { $0 + "/xcshareddata/swiftpm/Package.resolved" }.first(where: Path.isRegularFile)
  }

  package static func isPackage(_ folder: String) -> Bool {
    Path.isRegularFile(folder + "/Package.swift")
  }

  /// The nearest workspace, beside the project or a little above it, that has the project.
  private static func workspace(listing project: String) throws(Diagnostic) -> (
    path: String, members: [String]
  )? {
    for folder in sequence(first: project, next: Path.folder).dropFirst().prefix(3) {
      let names = (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
      for name in names.sorted() where name.fileExtension == "xcworkspace" {
        let file = ProjectFile.onDisk("\(folder)/\(name)/contents.xcworkspacedata")
        guard Path.isRegularFile(file) else { continue }
        let members = members(
          in: try TextFile(path: file, limit: .init("workspace", mebibytes: 4)).text, from: folder)
        if members.contains(project) { return (folder + "/" + name, members) }
      }
    }
    return nil
  }

  /// A `group:` location starts from the group that it is in.
  private static func members(in text: String, from folder: String) -> [String] {
    var groups = [folder]
    var members: [String] = []
    for tag in text.matches(of: /<(\/?)(Group|FileRef)\b([^>]*)>/) {
      guard tag.1.isEmpty else {
        if tag.2 == "Group", groups.count > 1 { groups.removeLast() }
        continue
      }
      let location = tag.3.firstMatch(of: /location\s*=\s*"(\w+):([^"]*)"/)
      let base = location?.1 == "group" ? groups[groups.count - 1] : folder
      let path = ProjectFile.onDisk(
        Path.join(
          base,
          (location?.2 ?? "").replacing("&apos;", with: "'").replacing("&amp;", with: "&")
            .description))
      if tag.2 == "FileRef" {
        members.append(path)
      } else if !tag.3.hasSuffix("/") {
        groups.append(path)
      }
    }
    return members
  }
}

extension ProjectFile {
  fileprivate var remotePackages: [RemotePackage] {
    objects(ofKind: "XCRemoteSwiftPackageReference").compactMap { _, reference in
      reference["repositoryURL"]?.string.map {
        RemotePackage(
          url: $0,
          requirement: (reference["requirement"]?.members ?? [:]).compactMapValues(\.string))
      }
    }
  }

  /// The packages and the projects that it refers to, or has in a synchronised folder.
  fileprivate var linkedFolders: [String] {
    let listed = objects(ofKind: "XCLocalSwiftPackageReference").compactMap {
      $1["relativePath"]?.string
    }
    .map { Self.onDisk(Path.join(folder, $0)) }
    let referred = objects(ofKind: "PBXFileReference").filter {
      ["wrapper", "folder", "wrapper.pb-project"].contains($1["lastKnownFileType"]?.string)
    }.compactMap { path(of: .string($0.key)) }
    let synchronised = objects(ofKind: "PBXFileSystemSynchronizedRootGroup").compactMap {
      path(of: .string($0.key))
    }
    .flatMap { (try? Path.files(below: $0)) ?? [] }.filter { $0.hasSuffix("/Package.swift") }.map(
      Path.folder)
    return listed + referred + synchronised
  }

  private func objects(ofKind kind: String) -> [(key: String, value: PropertyList)] {
    objects.filter { $0.value["isa"]?.string == kind }.sorted { $0.key < $1.key }
  }
}
