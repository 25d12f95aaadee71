import SwiftSyntax

extension SyntaxProtocol {
  var ancestors: some Sequence<Syntax> { sequence(first: Syntax(self), next: \.parent).dropFirst() }

  /// The type, extension or protocol that this is a member of.
  var container: (any DeclGroupSyntax)? {
    ancestors.first { $0.is(MemberBlockSyntax.self) || $0.is(CodeBlockItemSyntax.self) }?
      .as(MemberBlockSyntax.self)?.parent?.asProtocol((any DeclGroupSyntax).self)
  }

  /// `code`, under the same `#if` conditions as this node.
  func underItsConditions(_ code: String) -> String {
    ancestors.compactMap { $0.as(IfConfigClauseSyntax.self) }.reduce(code) { code, clause in
      let clauses =
        clause.parent?.as(IfConfigClauseListSyntax.self)?.filter { $0.position <= clause.position }
        ?? []
      let heads = clauses.map {
        "\($0.poundKeyword.text) \($0.condition?.trimmedDescription ?? "")\n"
      }
      return "\(heads.joined())\(code)\n#endif"
    }
  }
}

extension DeclGroupSyntax {
  /// How code at the top of the file names it. A type inside a function has no such name.
  var typeName: String? {
    if let extended = self.as(ExtensionDeclSyntax.self) {
      return extended.extendedType.trimmedDescription
    }
    guard let name = asProtocol((any NamedDeclSyntax).self)?.name.text else { return nil }
    if let container { return container.typeName.map { "\($0).\(name)" } }
    return ancestors.contains { $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self) }
      ? nil : name
  }

  var inheritedNames: [String] {
    inheritanceClause?.inheritedTypes.map {
      String($0.type.trimmedDescription.prefix { $0 != "<" })
    } ?? []
  }
}

extension SyntaxProtocol {
  func attribute(_ names: String...) -> AttributeSyntax? {
    let all = Syntax(self).asProtocol((any WithAttributesSyntax).self)?.attributes.compactMap {
      $0.as(AttributeSyntax.self)
    }
    return all?.first { names.contains($0.attributeName.trimmedDescription) }
  }
}

extension WithModifiersSyntax {
  func modifier(_ names: String...) -> DeclModifierSyntax? {
    modifiers.first { names.contains($0.name.text) && $0.detail == nil }
  }
}

extension TokenSyntax {
  /// Without any backticks.
  var name: String { text.filter { $0 != "`" } }
}

extension FunctionDeclSyntax {
  var parameters: [FunctionParameterSyntax] { Array(signature.parameterClause.parameters) }

  /// As `#function` gives it, such as `open(_:)`.
  var fullName: String { "\(name.name)(\(parameters.map { $0.firstName.name + ":" }.joined()))" }

  /// What goes between the brackets of a call, given each argument.
  func arguments(_ value: (Int, FunctionParameterSyntax) -> String) -> String {
    parameters.enumerated().map { index, parameter in
      (parameter.firstName.text == "_" ? "" : parameter.firstName.name + ": ")
        + value(index, parameter)
    }.joined(separator: ", ")
  }

  /// Its parameters under plain names, and the arguments that pass them on.
  var forwarding: (parameters: String, arguments: String) {
    let declared = parameters.enumerated().map { index, parameter in
      "\(parameter.firstName.text) a\(index): \(parameter.type.trimmed) \(parameter.defaultValue?.trimmedDescription ?? "")"
    }
    let passed = arguments {
      ($1.type.trimmedDescription.hasPrefix("inout ") ? "&" : "") + "a\($0)"
    }
    return (declared.joined(separator: ", "), passed)
  }
}

extension VariableDeclSyntax {
  var names: [TokenSyntax] {
    bindings.compactMap { $0.pattern.as(IdentifierPatternSyntax.self)?.identifier }
  }
}

extension FunctionCallExprSyntax {
  /// As a declaration's is, such as `open(_:)`.
  var fullName: String? {
    let called =
      calledExpression.as(MemberAccessExprSyntax.self)?.declName
      ?? calledExpression.as(DeclReferenceExprSyntax.self)
    return called.map {
      "\($0.baseName.name)(\(arguments.map { ($0.label?.text ?? "_") + ":" }.joined()))"
    }
  }
}
