import SwiftSyntax

/// A global or a static property is a root of references. Its initial value is wrapped in a call that
/// hands over a way to read it, so one that the app has never used is never initialised.
extension Module {
  func registerGlobals() {
    for (file, variable) in all(VariableDeclSyntax.self) {
      let isStatic =
        variable.modifier("static") != nil
        && variable.container?.is(ProtocolDeclSyntax.self) == false
      let isGlobal = !variable.ancestors.contains {
        $0.is(CodeBlockSyntax.self) || $0.is(ClosureExprSyntax.self)
          || $0.is(MemberBlockSyntax.self) || $0.is(AccessorBlockSyntax.self)
      }
      guard isStatic || isGlobal, variable.modifier("weak", "unowned") == nil,
        variable.isReadableOnMainActor,
        variable.bindings.count == 1, let binding = variable.bindings.first,
        let name = variable.names.first, binding.isStored
      else { continue }
      let reader = "_usherRead_\(name.name)"
      let holder = isStatic ? variable.enclosingTypeName ?? "static" : "global"
      let arguments = ", \(holder.debugDescription), \(name.name.debugDescription), \(reader))"
      if let value = binding.initializer?.value {
        guard !value.isPlainLiteral, !value.is(IfExprSyntax.self), !value.is(SwitchExprSyntax.self)
        else { continue }
        file.insert("_usherGlobal(", before: value)
        // The compiler cannot work out a `@Sendable` closure's type through the call.
        let type = value.is(ClosureExprSyntax.self) ? binding.typeAnnotation?.type : nil
        let cast = type.map {
          " as " + $0.trimmedDescription.replacing(/\s+/, with: " ").replacing(/!$/, with: "?")
        }
        file.insert((cast ?? "") + arguments, after: value)
      } else if let type = binding.typeAnnotation?.type,
        type.is(OptionalTypeSyntax.self) || type.is(ImplicitlyUnwrappedOptionalTypeSyntax.self)
      {
        file.insert(" = _usherGlobal(nil" + arguments, after: type)
      } else {
        continue
      }
      file.insert(
        "; @MainActor private \(isStatic ? "static " : "")func \(reader)() -> Any? { _usherValue(\(isStatic ? "self." : "")\(name.text)) }",
        after: variable)
    }
  }
}

extension VariableDeclSyntax {
  /// A property wrapper, a macro or another actor may stand in the way.
  fileprivate var isReadableOnMainActor: Bool {
    let outer = container?.attributes.map(\.trimmedDescription) ?? []
    return attributes.allSatisfy { ["@MainActor", "@objc"].contains($0.trimmedDescription) }
      && !outer.contains { $0.hasSuffix("Actor") && $0 != "@MainActor" }
  }
}

extension PatternBindingSyntax {
  fileprivate var isStored: Bool {
    guard let accessorBlock else { return true }
    return accessorBlock.accessors.as(AccessorDeclListSyntax.self)?.allSatisfy {
      $0.accessorSpecifier.text.hasSuffix("Set")
    } == true
  }
}

extension ExprSyntax {
  fileprivate var isPlainLiteral: Bool {
    [
      .stringLiteralExpr, .integerLiteralExpr, .floatLiteralExpr, .booleanLiteralExpr,
      .prefixOperatorExpr, .macroExpansionExpr,
    ].contains(kind)
  }
}
