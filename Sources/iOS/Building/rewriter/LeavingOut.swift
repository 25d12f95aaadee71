import AppManifest
import FileKit
import SwiftSyntax

/// Takes the least that it can out of one file, for each error to go. Where a value is needed it first
/// tries an empty one. If the compiler refuses that, the next round takes more.
final class LeavingOut {
  /// The function and the type are declared in UIKit.
  static let emptyFunction: String = "_usherEmpty"
  static let emptyValue: String = emptyFunction + "()"
  static let missingType: String = "_UsherMissing"

  let file: SourceFile
  let module: Module
  let earlierLines: [Int]
  var unsetVariables: [VariableDeclSyntax] = []
  var done: Set<SyntaxIdentifier> = []
  private let effects: Effects
  private(set) var omissions: [Omission] = []

  init(from file: SourceFile, in module: Module, effects: Effects, after earlier: [Omission]) {
    earlierLines = earlier.filter { $0.file == Path.name(of: file.path) }.map(\.lines.lowerBound)
    self.file = file
    self.module = module
    self.effects = effects
  }

  func mend(_ errors: [CompilerError]) {
    let located = errors.compactMap { error in
      file.token(atLine: error.line, column: error.column).map { (error, $0, depth: $0.depth) }
    }
    let around = Set(located.flatMap { $0.1.ancestors.filter(\.isUnit).dropFirst().map(\.id) })
    // Outermost first, as that takes with it whatever is inside.
    for (error, token, _) in located.sorted(by: { $0.depth < $1.depth }) where !isGone(token) {
      // An error inside a statement's closure may be all that is wrong with the statement.
      let unit = token.ancestors.first(where: \.isUnit)
      guard
        error.missingName != nil || unit?.declaresAType == true
          || unit.map({ around.contains($0.id) }) != true
      else { continue }
      mend(error.message, at: token)
    }
    unsetVariables.forEach(makeOptional)
  }

  func isGone(_ node: some SyntaxProtocol) -> Bool {
    done.contains(node.id) || node.ancestors.contains { done.contains($0.id) }
  }

  private func mend(_ message: String, at token: TokenSyntax) {
    if message.hasPrefix("missing return") || message.contains("must not fall through") {
      return leave(atEndOfBlockAround: token)
    }
    guard let unit = token.ancestors.first(where: \.isUnit) else { return }
    let inside = Array(token.ancestors.prefix { $0.id != unit.id })
    if mendDeclaration(unit, for: message, at: inside) { return }
    if message.contains("has no member"), removeModifier(named: token) { return }
    if message.contains(/extra argument|takes no arguments/), removeArgument(among: inside) {
      return
    }
    if emptyArgument(among: inside) || removeModifier(among: inside) { return }
    if emptyProperty(unit, at: inside) || skipBranch(among: inside) { return }
    remove(unit)
  }

  func remove(_ unit: Syntax) {
    guard let statement = unit.as(CodeBlockItemSyntax.self) else {
      note(unit)
      return file.replace(unit)
    }
    if statement.isLeftOutResult { return giveUp(result: statement) }
    note(statement)
    let isOnlyOneInCase = unit.parent?.parent?.is(SwitchCaseSyntax.self) == true
    let rest = replacement(for: statement)
    let uses =
      statement.useOfClosureArguments ?? (isOnlyOneInCase && rest == nil ? "let _ = ()" : nil)
    file.replace(unit, with: [uses, rest].compactMap(\.self).joined(separator: "; "))
  }

  /// A condition that is missing counts as false, so that `else` still runs.
  private func skipBranch(among inside: [Syntax]) -> Bool {
    guard
      let branch = inside.first(where: { $0.is(ConditionElementListSyntax.self) })?.parent?
        .as(IfExprSyntax.self), branch.elseBody != nil, branch.useOfClosureArguments == nil
    else { return false }
    note(branch.conditions)
    file.replace(branch.conditions, with: "false")
    for statement in branch.body.statements { remove(Syntax(statement)) }
    return true
  }

  private func removeArgument(among inside: [Syntax]) -> Bool {
    guard let argument = inside.lazy.compactMap({ $0.as(LabeledExprSyntax.self) }).first,
      argument.useOfClosureArguments == nil
    else { return false }
    note(argument)
    file.replace(argument)
    return true
  }

  /// In a chain of SwiftUI's modifiers, the one that is missing can go alone.
  private func removeModifier(named token: TokenSyntax) -> Bool {
    token.parent?.parent?.parent?.as(FunctionCallExprSyntax.self).map(removeModifier) == true
  }

  private func removeModifier(among inside: [Syntax]) -> Bool {
    inside.contains { node in
      node.is(LabeledExprListSyntax.self)
        && node.parent?.as(FunctionCallExprSyntax.self).map(removeModifier) == true
    }
  }

  private func removeModifier(_ call: FunctionCallExprSyntax) -> Bool {
    guard let member = call.calledExpression.as(MemberAccessExprSyntax.self), member.base != nil,
      call.isInAViewsChain
    else { return false }
    let parts =
      [Syntax(member.period), Syntax(member.declName)]
      + call.children(viewMode: .sourceAccurate).dropFirst()
    let present = parts.filter { $0.trimmedLength.utf8Length > 0 }
    note(present)
    for part in present { file.replace(part) }
    return true
  }

  func note(_ node: some SyntaxProtocol, adding more: [Effect] = []) {
    note([Syntax(node)], adding: more)
  }

  func noteLostConformance(_ entry: InheritedTypeSyntax, of type: String?) {
    note(entry, adding: effects.ofUncalledMethods(of: type))
  }

  private func note(_ parts: [Syntax], adding more: [Effect] = []) {
    guard let first = parts.first, let last = parts.last else { return }
    done.formUnion(parts.map(\.id))
    var omission = Omission(
      file: Path.name(of: file.path),
      lines: file.line(of: first)...file.lineRange(of: last).upperBound, effects: [])
    omission.owner = first.enclosingTypeName
    omission.capturesSelf =
      omission.owner.flatMap { module.classes[$0] } != nil && parts.contains(where: \.capturesSelf)
    if first.declaration?.is(ImportDeclSyntax.self) != true {
      // A part of a statement changes what all of it does, and what it guards.
      let statement = ([first] + first.ancestors).first(where: \.isUnit)?.as(
        CodeBlockItemSyntax.self)
      let isPart = statement?.declaresAType == false && !first.isInAViewsChain && !first.isType
      let affected = isPart ? statement?.withWhatItGuards.map(Syntax.init) ?? [] : []
      omission.effects = Set(
        more + parts.flatMap { effects.ofOmitted($0, in: file) }
          + affected.flatMap { effects.of($0, in: file) })
    }
    omissions.append(omission)
  }
}

extension SyntaxProtocol {
  /// How many statements, members and arguments it is in.
  fileprivate var depth: Int { ancestors.count { $0.isUnit || $0.is(LabeledExprSyntax.self) } }

  fileprivate var isType: Bool {
    Syntax(self).is(TypeSyntax.self) || Syntax(self).is(InheritedTypeSyntax.self)
  }

  fileprivate var capturesSelf: Bool {
    tokens(viewMode: .sourceAccurate).contains { token in
      guard token.text == "self", token.previousToken(viewMode: .sourceAccurate)?.text != "."
      else { return false }
      let closures = token.ancestors.compactMap { $0.as(ClosureExprSyntax.self) }
      return !closures.isEmpty && !closures.contains(where: \.capturesSelfWeakly)
    }
  }

  /// Whether it is a link in a statement such as `Text("…").bold()`, in a view's body.
  fileprivate var isInAViewsChain: Bool {
    let links = ancestors.prefix { !$0.isUnit }
    guard !links.contains(where: { $0.is(LabeledExprSyntax.self) }),
      let statement = ancestors.first(where: \.isUnit)?.as(CodeBlockItemSyntax.self),
      statement.item.is(ExprSyntax.self) || statement.item.is(ReturnStmtSyntax.self)
    else { return false }
    let startsWithAType = statement.firstToken(viewMode: .sourceAccurate)?.text.asTypeName != nil
    return startsWithAType && ancestors.contains(where: \.givesAView)
      || statement.enclosingFunction?.givesAView == true
  }

  /// A closure must go on using its arguments, such as `$0`.
  var useOfClosureArguments: String? {
    guard let closure = ancestors.first(where: { $0.is(ClosureExprSyntax.self) }) else {
      return nil
    }
    let arguments = tokens(viewMode: .sourceAccurate).filter { token in
      token.text.hasPrefix("$") && Int(token.text.dropFirst()) != nil
        && token.ancestors.first { $0.is(ClosureExprSyntax.self) }?.id == closure.id
    }.map(\.text)
    return arguments.isEmpty ? nil : "let _ = (\(arguments.withoutRepeats.joined(separator: ", ")))"
  }
}
