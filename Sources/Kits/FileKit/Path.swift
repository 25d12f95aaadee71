import Platform

/// Questions about paths, asked of their text or of the file system.
package enum Path {
  package static func name(of path: String) -> String {
    path.split(separator: "/").last.map(String.init) ?? path
  }

  /// The name without its extension.
  package static func stem(of path: String) -> String {
    let name = name(of: path)
    return name.lastIndex(of: ".").map { String(name[..<$0]) } ?? name
  }

  package static func folder(of path: String) -> String {
    guard let slash = path.lastIndex(of: "/") else { return "." }
    return slash == path.startIndex ? "/" : String(path[..<slash])
  }

  package static func join(_ folder: String, _ path: String) -> String {
    if path.hasPrefix("/") || folder == "." { return path }
    return folder.hasSuffix("/") ? folder + path : "\(folder)/\(path)"
  }

  /// The absolute path with every symbolic link followed, if the file exists.
  package static func resolved(_ path: String) -> String? {
    guard let resolved = realpath(path, nil) else { return nil }
    defer { free(resolved) }
    return String(cString: resolved)
  }

  package static func exists(_ path: String) -> Bool { access(path, F_OK) == 0 }

  package static func isFolder(_ path: String) -> Bool { kind(of: path) == S_IFDIR }

  package static func isRegularFile(_ path: String) -> Bool { kind(of: path) == S_IFREG }

  /// Every file below `folder`, in name order. Hidden folders are passed over.
  package static func files(below folder: String) throws(Diagnostic) -> [String] {
    var visited: Set<String> = []
    func walk(_ folder: String) throws(Diagnostic) -> [String] {
      // A symbolic link can lead back to a folder that was already searched.
      guard visited.insert(resolved(folder) ?? folder).inserted else { return [] }
      guard let names = try? FileManager.default.contentsOfDirectory(atPath: folder) else {
        throw Diagnostic("cannot read the folder: \(lastSystemError)", file: folder)
      }
      var found: [String] = []
      for name in names.sorted() where !name.hasPrefix(".") {
        let path = join(folder, name)
        found += isFolder(path) ? try walk(path) : [path]
      }
      return found
    }
    return try walk(folder)
  }

  package static func makeFolder(_ path: String) throws(Diagnostic) {
    if isFolder(path) { return }
    let parent = folder(of: path)
    if parent != path, !exists(parent) { try makeFolder(parent) }
    guard mkdir(path, 0o777) == 0 || isFolder(path) else {
      throw Diagnostic("cannot make the folder: \(lastSystemError)", file: path)
    }
  }

  private static func kind(of path: String) -> mode_t? {
    var status = stat()
    return stat(path, &status) == 0 ? status.st_mode & S_IFMT : nil
  }
}
