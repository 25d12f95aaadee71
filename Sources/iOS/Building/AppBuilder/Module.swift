import AppManifest
import FileKit
import Platform

/// One node of the graph that an app is built from.
struct Module: Sendable {
  enum Kind: Sendable {
    /// One of Usher's own, in Swift or in C. It is built once for each toolchain.
    case kit
    /// The program that rewrites the user's source, and what it knows of iOS's frameworks.
    case rewriter, frameworkIndex
    /// The user's: a framework or a stand-in, and the app itself.
    case library, app
  }

  struct Import {
    let module: String
    let path: String
    let line: Int
    let isUnderCondition: Bool
  }

  /// Its name for the compiler, which no other module has.
  var name: String
  let kind: Kind
  var files: [SourceText]
  var flags: [String] = []
  /// By name. Each of these may be missing from the graph, as the toolchain's own are.
  var dependencies: [String] = []

  /// Whether it is somebody else's code, whose insides a verdict leaves out.
  var isOutside: Bool = false

  var isUsers: Bool { kind == .library || kind == .app }

  func lackingImports(in graph: ModuleGraph) -> [Import] {
    imports.filter {
      !$0.isUnderCondition && graph.keys[$0.module] == nil && !Toolchain.modules.contains($0.module)
    }
  }

  /// A package that has code for Linux and none for UIKit is built as it is for Linux.
  var keepsPlatform: Bool {
    isOutside && files.contains { $0.text.has("os(Linux)") }
      && !imports.contains { $0.module == "UIKit" && !$0.isUnderCondition }
  }

  /// Read from the lines alone, so one in a comment or a string may be among them.
  var imports: [Import] {
    files.flatMap { file in
      var depth = 0
      return file.text.lines.enumerated().compactMap { index, line -> Import? in
        let start = line.utf8.drop { $0 == 0x20 || $0 == 0x09 }
        if start.starts(with: "#if".utf8) { depth += 1 }
        if start.starts(with: "#endif".utf8) { depth -= 1 }
        guard start.count < 200, line.has("import ") else { return nil }
        let words = line.split { $0.isWhitespace || $0 == ";" }.drop {
          $0.hasPrefix("@")
            || ["public", "package", "internal", "fileprivate", "private"].contains($0)
        }
        guard words.first == "import" else { return nil }
        let kinds = ["class", "struct", "enum", "protocol", "typealias", "func", "var", "let"]
        return words.dropFirst().first { !kinds.contains(String($0)) }.map {
          Import(
            module: String($0.prefix { $0 != "." }), path: file.path, line: index + 1,
            isUnderCondition: depth > 0)
        }
      }
    }
  }
}

extension String {
  /// Swift's own search takes seconds over a large app's source.
  func has(_ word: String) -> Bool { strstr(self, word) != nil }
}
