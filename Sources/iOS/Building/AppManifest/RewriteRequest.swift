/// A file as it was when a build began. The build reads no other version of it.
package struct SourceText: Codable, Equatable, Sendable {
  package let path: String
  package let text: String

  package init(path: String, text: String) {
    self.path = path
    self.text = text
  }
}

/// What the rewriter is asked to do. It answers with `SourceFacts`.
package struct RewriteRequest: Codable, Sendable {
  /// The name of the one file that the rewriter adds.
  package static let addedFile: String = "UsherSupport.swift"

  package let module: String
  /// The files to rewrite. Each copy has the same name.
  package let sources: [SourceText]
  package let outputFolder: String
  /// For the app's own module, the others that are built with it. Nil for one of those.
  package let otherModules: [String]?

  /// Whether it is a package with code of its own for Linux, which is then the code that is built.
  package var keepsPlatform: Bool = false

  package init(module: String, sources: [SourceText], outputFolder: String, otherModules: [String]?)
  {
    self.module = module
    self.sources = sources
    self.outputFolder = outputFolder
    self.otherModules = otherModules
  }
}
