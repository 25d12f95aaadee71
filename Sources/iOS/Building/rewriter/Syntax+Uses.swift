import SwiftSyntax

extension TokenSyntax {
  /// The whole expression that names this variable or function, such as `self.child?`.
  var reference: Syntax? {
    guard let name = parent, name.is(DeclReferenceExprSyntax.self) else { return nil }
    let isMember = name.parent?.as(MemberAccessExprSyntax.self)?.declName.id == name.id
    var whole = isMember ? name.parent ?? name : name
    while let outer = whole.parent,
      outer.is(OptionalChainingExprSyntax.self) || outer.is(ForceUnwrapExprSyntax.self)
        || outer.is(SubscriptCallExprSyntax.self)
    {
      whole = outer
    }
    return whole
  }
}

// How a `reference` is used.
extension Syntax {
  var isCalled: Bool { parent?.as(FunctionCallExprSyntax.self)?.calledExpression.id == id }

  var calledMethod: String? {
    guard let member = parent?.as(MemberAccessExprSyntax.self), Syntax(member).isCalled else {
      return nil
    }
    return member.declName.baseName.name
  }

  /// The function that it is an argument of.
  var calleeAround: String? {
    parent?.as(LabeledExprSyntax.self)?.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledName
  }

  /// As an argument, or as the value of an assignment.
  var isHandedOver: Bool {
    calleeAround != nil || parent?.is(InOutExprSyntax.self) == true
      || parent?.is(ArrayElementSyntax.self) == true
      || parent?.is(ExprListSyntax.self) == true
        && previousToken(viewMode: .sourceAccurate)?.text == "="
  }

  var isAssigned: Bool { assignedValue != nil }

  var isEmptied: Bool {
    guard let value = assignedValue?.map(\.trimmedDescription).joined() else { return false }
    return ["nil", "[]", "[:]", "{}", ".none"].contains(value)
      || value.hasPrefix(trimmedDescription)
      || isReplaced && ["DisposeBag(", "Set", ".init()"].contains(where: value.hasPrefix)
  }

  /// Filling in another object's property, or one's own in `init`, replaces nothing.
  var isReplaced: Bool {
    let base = self.as(MemberAccessExprSyntax.self)?.base?.firstToken(viewMode: .sourceAccurate)
    return isAssigned && (base == nil || base?.text == "self")
      && enclosingFunction?.is(InitializerDeclSyntax.self) != true
  }

  private var assignedValue: [ExprSyntax]? {
    guard let parts = parent?.as(ExprListSyntax.self), parts.first?.id == id,
      let sign = parts.dropFirst().first?.trimmedDescription, ["=", "+=", "-="].contains(sign)
    else { return nil }
    return Array(parts.dropFirst(2))
  }
}

extension Syntax {
  /// A statement or a member.
  var isUnit: Bool { self.is(CodeBlockItemSyntax.self) || self.is(MemberBlockItemSyntax.self) }

  var declaration: DeclSyntax? {
    self.as(MemberBlockItemSyntax.self)?.decl
      ?? self.as(CodeBlockItemSyntax.self)?.item.as(DeclSyntax.self)
  }

  /// The parameters and the local variables that are declared inside it.
  var boundNames: Set<String> {
    let tokens = tokens(viewMode: .sourceAccurate).filter { token in
      guard let parent = token.parent else { return false }
      return parent.is(FunctionParameterSyntax.self) || parent.is(ClosureParameterSyntax.self)
        || parent.is(ClosureShorthandParameterSyntax.self) || token.text.hasPrefix("$")
        || parent.is(IdentifierPatternSyntax.self)
          && parent.parent?.is(OptionalBindingConditionSyntax.self) == false
    }
    return Set(tokens.map(\.name))
  }
}

extension SyntaxProtocol {
  var declaresAType: Bool {
    guard let declaration = Syntax(self).declaration else { return false }
    return declaration.isProtocol((any DeclGroupSyntax).self)
      || declaration.is(IfConfigDeclSyntax.self)
  }

  /// The function or the property whose value this code gives, if it gives one.
  var nameOfResult: String? {
    let statement = Syntax(self).as(CodeBlockItemSyntax.self)
    guard statement == nil || statement?.isImplicitResult == true || statement?.canLeave == true
    else { return nil }
    let all =
      [Syntax(self).declaration.map(Syntax.init) ?? Syntax(self)]
      + ancestors.prefix { statement != nil || !$0.isUnit }
    for node in all {
      if let function = node.as(FunctionDeclSyntax.self) {
        return function.signature.returnClause == nil ? nil : function.name.name
      }
      if let binding = node.as(PatternBindingSyntax.self), binding.container != nil {
        return binding.pattern.trimmedDescription
      }
    }
    return nil
  }
}

extension CodeBlockItemSyntax {
  /// Without those of the statements inside it.
  var ownTokens: [TokenSyntax] {
    func tokens(in node: Syntax) -> [TokenSyntax] {
      guard !node.is(CodeBlockItemListSyntax.self) else { return [] }
      return node.as(TokenSyntax.self).map { [$0] }
        ?? node.children(viewMode: .sourceAccurate).flatMap(tokens)
    }
    return tokens(in: Syntax(self))
  }

  fileprivate var canLeave: Bool {
    tokens(viewMode: .sourceAccurate).contains { token in
      ["return", "throw", "continue", "try"].contains(token.text)
        && !token.ancestors.prefix { $0.id != id }.contains { $0.is(ClosureExprSyntax.self) }
    }
  }

  /// A statement that can leave early decides whether those after it run.
  var withWhatItGuards: [CodeBlockItemSyntax] {
    guard canLeave, let all = parent?.as(CodeBlockItemListSyntax.self) else { return [self] }
    return all.filter { $0.position >= position }
  }
}

extension FunctionCallExprSyntax {
  var calledName: String? {
    let called =
      calledExpression.as(GenericSpecializationExprSyntax.self)?.expression ?? calledExpression
    return
      (called.as(MemberAccessExprSyntax.self)?.declName ?? called.as(DeclReferenceExprSyntax.self))?
      .baseName.name
  }
}

extension PatternBindingSyntax {
  /// As it is written, or else as its first value says. Nil if neither does.
  var typeName: String? {
    let made = initializer?.value.as(FunctionCallExprSyntax.self)?.calledName
    let written = typeAnnotation?.type.trimmedDescription.replacing("any ", with: "")
    return written?.filter { !"()?!".contains($0) }
      ?? (container == nil ? made?.asTypeName : made ?? "")
  }
}

extension String {
  var asTypeName: String? { first?.isUppercase == true ? self : nil }

  /// As `setTitle` does with `set`, and `setup` does not.
  func startsWithWord(in words: [String]) -> Bool {
    words.contains { hasPrefix($0) && dropFirst($0.count).first?.isLowercase != true }
  }
}
