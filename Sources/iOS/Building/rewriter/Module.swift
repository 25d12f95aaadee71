import SwiftSyntax

/// The files of one module, and what they declare between them.
final class Module {
  typealias Located<Node> = (file: SourceFile, node: Node)

  let files: [SourceFile]
  private(set) lazy var functions: [Located<FunctionDeclSyntax>] = all(FunctionDeclSyntax.self)
  private(set) lazy var classes: [String: Located<ClassDeclSyntax>] = Dictionary(
    all(ClassDeclSyntax.self).map { ($0.node.typeName ?? "", $0) }
  ) { first, _ in first }
  /// Of a composition, the first part.
  private lazy var aliases: [String: String] = Dictionary(
    all(TypeAliasDeclSyntax.self).filter { $0.node.container == nil }.map {
      ($1.name.name, $1.initializer.value.firstToken(viewMode: .sourceAccurate)?.name ?? "")
    }
  ) { first, _ in first }
  /// Every name that an expression uses.
  private(set) lazy var referredNames: Set<String> = Set(
    all(DeclReferenceExprSyntax.self).map(\.node.baseName.name))
  /// By each function's name.
  private(set) lazy var parameterNames: [String: [String]] = Dictionary(
    functions.map { ($1.name.name, $1.parameters.map { ($0.secondName ?? $0.firstName).name }) },
    uniquingKeysWith: +)

  /// The methods that override nothing here.
  var missingOverrides: Set<SyntaxIdentifier> = []

  /// The methods that iOS would not call, or that have been renamed so that they compile.
  var hiddenMethods: [FunctionDeclSyntax] = []
  var renamedOverrides: [SyntaxIdentifier: String] = [:]

  init(files: [SourceFile]) { self.files = files }

  func all<Node: SyntaxProtocol>(_ type: Node.Type) -> [Located<Node>] {
    files.flatMap { file in file.all(type).map { (file, $0) } }
  }

  /// The first name that a class inherits, or what that is an alias for.
  func superclass(of name: String) -> String? {
    classes[name]?.node.inheritedNames.first.map { aliases[$0] ?? $0 }
  }

  /// Those that the module declares, nearest first.
  func superclasses(of name: String) -> [String] {
    let chain = sequence(first: name) { self.superclass(of: $0) }
    // Source that does not compile may inherit in a circle.
    return chain.prefix(classes.count + 1).dropFirst().filter { classes[$0] != nil }
  }
}
