import AppManifest
import SwiftSyntax

// Code that has lost a value goes on with an empty one. Where its type has none, it traps if it is reached.
extension LeavingOut {
  /// False if it is empty already, which the compiler has then refused.
  func makeEmpty(_ value: ExprSyntax) -> Bool {
    guard value.trimmedDescription != Self.emptyValue else { return false }
    note(value)
    file.replace(value, with: Self.emptyValue)
    return true
  }

  /// An object can still be made, and one of the module's functions called, without one argument.
  func emptyArgument(among inside: [Syntax]) -> Bool {
    for case let argument? in inside.map({ $0.as(LabeledExprSyntax.self) }) {
      guard argument.useOfClosureArguments == nil,
        !argument.expression.trimmedDescription.hasSuffix(".self"),
        let name = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledName,
        name.asTypeName != nil || name == "init" || module.parameterNames[name] != nil
      else { continue }
      if makeEmpty(argument.expression) { return true }
    }
    return false
  }

  /// For a property whose first value is missing.
  func emptyProperty(_ unit: Syntax, at inside: [Syntax]) -> Bool {
    guard let variable = unit.declaration?.as(VariableDeclSyntax.self), variable.container != nil,
      let binding = variable.bindings.first, binding.typeAnnotation != nil,
      let first = binding.initializer, inside.contains(where: { $0.id == first.id })
    else { return false }
    if makeEmpty(first.value) { return true }
    guard unset(variable) else { return false }
    done.insert(first.id)
    file.replace(first)
    return true
  }

  /// What must stand in for a statement that goes, if anything.
  func replacement(for statement: CodeBlockItemSyntax) -> String? {
    if let (target, property) = statement.propertyBeingInitialised {
      let isEmptyAlready = statement.trimmedDescription.hasSuffix("= " + Self.emptyValue)
      if !isEmptyAlready { return "\(target) = \(Self.emptyValue)" }
      _ = unset(property)
    }
    let isExit = statement.item.is(ThrowStmtSyntax.self) || statement.item.is(ReturnStmtSyntax.self)
    return isExit || statement.isImplicitResult ? exit(from: statement) : nil
  }

  /// A block that has lost nothing was wrong already.
  func leave(atEndOfBlockAround token: TokenSyntax) {
    let guardBody = token.parent?.as(GuardStmtSyntax.self)?.body
    guard
      let block = guardBody
        ?? token.ancestors.lazy.compactMap({ $0.asProtocol((any BracedSyntax).self) }).first,
      earlierLines.contains(where: file.lineRange(of: block).contains),
      done.insert(block.rightBrace.id).inserted
    else { return }
    let last = block.rightBrace.previousToken(viewMode: .sourceAccurate)?.text
    let separator = ["{", "in", ";"].contains(last) ? "" : "; "
    file.insert(separator + exit(from: block.leftBrace) + " ", before: block.rightBrace)
  }

  /// The result's type has no empty value. A property then goes without, and anything else traps.
  func giveUp(result statement: CodeBlockItemSyntax) {
    let closure = statement.enclosingFunction?.as(ClosureExprSyntax.self)
    if let first = closure?.parent?.parent?.as(InitializerClauseSyntax.self),
      let unit = first.ancestors.first(where: \.isUnit), emptyProperty(unit, at: [Syntax(first)])
    {
      return
    }
    if statement.item.is(ReturnStmtSyntax.self) {
      done.insert(statement.id)
      file.replace(statement.item, with: trap(for: statement))
    } else if let outer = statement.ancestors.first(where: \.isUnit) {
      remove(outer)
    }
  }

  private func exit(from node: some SyntaxProtocol) -> String {
    guard let function = node.enclosingFunction else { return trap(for: node) }
    if function.throwsAnyError { return "throw \(Self.missingType)()" }
    if function.givesAView { return "return EmptyView()" }
    if let initialiser = function.as(InitializerDeclSyntax.self) {
      return initialiser.optionalMark == nil ? trap(for: node) : "return nil"
    }
    return "return " + Self.emptyValue
  }

  private func trap(for node: some SyntaxProtocol) -> String {
    let lost = earlierLines.filter { $0 <= file.line(of: node) }.max() ?? file.line(of: node)
    let place = file.place(of: node).prefix { $0 != ":" } + ":\(lost)"
    return "fatalError(\("the code at \(place) was left out".debugDescription))"
  }

  /// A property that has lost its value can still be named, and traps only if it is read.
  private func unset(_ variable: VariableDeclSyntax) -> Bool {
    guard variable.bindings.count == 1, variable.attributes.isEmpty,
      variable.bindings.first?.typeAnnotation != nil
    else { return false }
    if !unsetVariables.contains(variable) { unsetVariables.append(variable) }
    return true
  }

  func makeOptional(_ variable: VariableDeclSyntax) {
    guard let type = variable.bindings.first?.typeAnnotation?.type, !isGone(variable) else {
      return
    }
    file.replace(variable.bindingSpecifier, with: "var")
    if let lazy = variable.modifier("lazy") { file.replace(lazy) }
    guard !type.is(OptionalTypeSyntax.self), !type.is(ImplicitlyUnwrappedOptionalTypeSyntax.self)
    else { return }
    file.insert("(", before: type)
    file.insert(")!", after: type)
  }
}

extension CodeBlockItemSyntax {
  /// Whether an earlier round put it here.
  var isLeftOutResult: Bool {
    let text = item.trimmedDescription
    return text == "return " + LeavingOut.emptyValue
      || text.hasPrefix("fatalError(\"the code at ") && text.hasSuffix(" was left out\")")
  }

  /// The one expression of a function or a getter.
  var isImplicitResult: Bool {
    guard item.is(ExprSyntax.self), parent?.as(CodeBlockItemListSyntax.self)?.count == 1,
      let function = enclosingFunction, function.resultType != nil
    else { return false }
    return ancestors.first { $0.isUnit || $0.id == function.id }?.id == function.id
  }

  fileprivate var propertyBeingInitialised: (target: String, property: VariableDeclSyntax)? {
    guard let parts = item.as(SequenceExprSyntax.self)?.elements,
      parts.dropFirst().first?.is(AssignmentExprSyntax.self) == true,
      let target = parts.first?.trimmedDescription,
      let members = enclosingFunction?.as(InitializerDeclSyntax.self)?.container?.memberBlock
        .members
    else { return nil }
    let property = members.lazy.compactMap { $0.decl.as(VariableDeclSyntax.self) }.first {
      $0.names.first?.name == String(target.trimmingPrefix("self."))
        && $0.bindings.first?.initializer == nil
    }
    return property.map { (target, $0) }
  }
}

extension SyntaxProtocol {
  /// The nearest function, initialiser, closure or set of accessors.
  var enclosingFunction: Syntax? {
    ancestors.first {
      $0.is(FunctionDeclSyntax.self) || $0.is(InitializerDeclSyntax.self)
        || $0.is(ClosureExprSyntax.self) || $0.is(AccessorBlockSyntax.self)
    }
  }
}

extension Syntax {
  var givesAView: Bool { ["some View", "some Scene"].contains(resultType?.trimmedDescription) }

  fileprivate var resultType: TypeSyntax? {
    if let accessors = self.as(AccessorBlockSyntax.self) {
      guard case .getter = accessors.accessors else { return nil }
      return parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
    }
    return self.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
  }

  fileprivate var throwsAnyError: Bool {
    let signature =
      self.as(FunctionDeclSyntax.self)?.signature ?? self.as(InitializerDeclSyntax.self)?.signature
    return signature?.effectSpecifiers?.throwsClause?.trimmedDescription == "throws"
  }
}
