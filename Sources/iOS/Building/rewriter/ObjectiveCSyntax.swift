import AppManifest
import SwiftSyntax

/// Apple's modules whose names Usher's UIKit has, as far as it has them.
let modulesInUIKit: Set<String> = [
  "UIKit", "Foundation", "CoreGraphics", "QuartzCore", "Darwin", "ObjectiveC", "Dispatch",
  "CoreFoundation",
]

/// Replaces what compiles only with Objective-C, or would be silently false off iOS.
final class ObjectiveCSyntax: SyntaxVisitor {
  private static let attributes: Set<String> = [
    "objc", "objcMembers", "nonobjc", "IBOutlet", "IBAction", "IBSegueAction", "IBInspectable",
    "IBDesignable", "main", "UIApplicationMain",
  ]

  private let file: SourceFile
  private let uiKit: UIKitMethods

  init(in file: SourceFile, uiKit: UIKitMethods) {
    self.file = file
    self.uiKit = uiKit
    super.init(viewMode: .sourceAccurate)
  }

  override func visitPost(_ node: AttributeSyntax) {
    if Self.attributes.contains(node.attributeName.trimmedDescription) { file.replace(node) }
    // This one compiles and then cannot be linked, so it becomes a name that is missing.
    if node.attributeName.trimmedDescription == "NSManaged" {
      file.replace(node.attributeName, with: "NSManagedObject")
    }
  }

  /// A preview is for Xcode's canvas, and is no part of the app.
  override func visitPost(_ node: MacroExpansionDeclSyntax) {
    if node.macroName.text == "Preview" { file.replace(node) }
  }

  override func visitPost(_ node: MacroExpansionExprSyntax) {
    if node.macroName.text == "Preview" { file.replace(node) }
    guard let name = node.selectorName else { return }
    let isSelector = node.macroName.text == "selector"
    file.replace(
      node, with: isSelector ? "Selector(\(name.debugDescription))" : name.debugDescription)
  }

  override func visitPost(_ node: ImportDeclSyntax) {
    guard let module = node.path.first?.name.text else { return }
    // Usher's frameworks have no submodules, such as `os.log`.
    if node.importKindSpecifier == nil, node.path.count > 1, !modulesInUIKit.contains(module) {
      file.replace(node.path, with: module)
    }
    guard modulesInUIKit.contains(module) else { return }
    // Foundation too, as a direct import would bring back the members that Usher hides.
    if node.path.count > 1 || module != "UIKit" { file.replace(node, with: "import UIKit") }
  }

  /// UIKit's delegate methods are optional on iOS, and have defaults here.
  override func visitPost(_ node: FunctionCallExprSyntax) {
    // Only Objective-C lets any class be asked for its name.
    if let member = node.calledExpression.as(MemberAccessExprSyntax.self),
      member.declName.baseName.text == "description",
      let type = member.base?.trimmedDescription, type.hasPrefix("type(of:")
    {
      return file.replace(node, with: "String(reflecting: \(type))")
    }
    guard let chain = node.calledExpression.as(OptionalChainingExprSyntax.self),
      let member = chain.expression.as(MemberAccessExprSyntax.self)
    else { return }
    let labels =
      node.arguments.map { ($0.label?.text ?? "_") + ":" }.joined()
      + (node.trailingClosure == nil ? "" : "_:")
    guard uiKit.called.contains("\(member.declName.baseName.text)(\(labels))") else { return }
    // With one unlabelled argument, it may as well be a closure of the app's.
    if labels != "_:" || node.trailingClosure != nil { file.replace(chain.questionMark) }
  }

  /// A method's table is at the end of the file, and has to be able to name its class.
  override func visitPost(_ node: ClassDeclSyntax) {
    guard node.container != nil, let modifier = node.modifier("private") else { return }
    file.replace(modifier, with: "fileprivate")
  }
}

extension MacroExpansionExprSyntax {
  /// The member that a `#selector` or a `#keyPath` names, such as `open` or `open(_:)`.
  var selectorName: String? {
    guard ["selector", "keyPath"].contains(macroName.text), var named = arguments.first?.expression
    else { return nil }
    named = named.as(SequenceExprSyntax.self)?.elements.first ?? named
    let reference =
      named.as(MemberAccessExprSyntax.self)?.declName ?? named.as(DeclReferenceExprSyntax.self)
    return reference?.trimmedDescription.filter { $0 != "`" && !$0.isWhitespace }
  }
}

extension SourceFile {
  /// The same file, with each `#if` as it is on iOS.
  var foriOS: SourceFile {
    var isChanged = false
    for case let condition? in all(IfConfigClauseSyntax.self).map(\.condition) {
      let new = conditionOniOS(condition)
      guard new != condition.trimmedDescription else { continue }
      replace(condition, with: new)
      isChanged = true
    }
    return isChanged ? SourceFile(SourceText(path: path, text: edited)) : self
  }
}

/// An `#if` condition, with each question about the platform answered as a simulator would.
private func conditionOniOS(_ condition: ExprSyntax) -> String {
  final class Answers: SyntaxRewriter {
    override func visit(_ node: FunctionCallExprSyntax) -> ExprSyntax {
      let argument = node.arguments.trimmedDescription
      let answer: Bool? =
        switch node.calledExpression.trimmedDescription {
        case "os": argument == "iOS"
        case "targetEnvironment": argument == "simulator"
        case "canImport" where modulesInUIKit.contains(argument): true
        case "canImport" where ["Glibc", "FoundationNetworking"].contains(argument): false
        default: nil
        }
      guard let answer else { return ExprSyntax(node) }
      let literal = BooleanLiteralExprSyntax(literal: .keyword(answer ? .true : .false))
      return ExprSyntax(
        literal.with(\.leadingTrivia, node.leadingTrivia).with(
          \.trailingTrivia, node.trailingTrivia))
    }
  }
  return Answers().rewrite(condition).trimmedDescription
}
