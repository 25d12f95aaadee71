import SwiftSyntax

extension Module {
  /// The calls whose closures give a screen's view.
  private static let showing: Set<String> = [
    "navigationDestination", "sheet", "fullScreenCover", "popover", "NavigationLink",
    "NavigationStack", "NavigationView",
    "NavigationSplitView", "TabView", "Tab", "WindowGroup",
  ]
  /// Those that only pass on the views in them.
  private static let transparent: Set<String> = ["AnyView", "Group"]

  /// The views that are destinations: those that a coordinator or a route makes, and those that a
  /// stack, a link, a tab or a modal shows.
  var destinationViews: [String] {
    let views = names(conformingTo: ["View", "UIViewControllerRepresentable"])
    let helpers = views.union(
      names(conformingTo: ["ViewModifier", "PreviewProvider", "UIViewRepresentable"])
    ).union(["View"])
    var shown: [String] = []
    for (_, call) in all(FunctionCallExprSyntax.self) where !call.isInPreview {
      guard let name = call.calledName else { continue }
      let owner = call.enclosingTypeName
      if let owner, !helpers.contains(owner), !owner.hasSuffix("Style"),
        classes[owner]?.node.isView != true, !call.isInsideAnotherView
      {
        shown.append(name)
      }
      // A view may also make its own controller.
      if call.isInAControllersFactory, !call.isInsideAnotherView {
        let made =
          name == "init" ? call.calledExpression.firstToken(viewMode: .sourceAccurate)?.text : name
        shown += [made == "Self" ? owner : made].compactMap(\.self)
      }
      guard Self.showing.contains(name) else { continue }
      let destination = call.arguments.first {
        ["destination", "content"].contains($0.label?.text)
      }?.expression
      let isLabel =
        name == "NavigationLink"
        && (destination != nil || call.arguments.contains { $0.label?.text == "value" })
      let parts = [
        destination.map(Syntax.init), isLabel ? nil : call.trailingClosure.map(Syntax.init),
      ]
      shown += parts.compactMap(\.self).flatMap { heads(of: $0) }
    }
    return shown.filter(views.contains).withoutRepeats
  }

  /// A delegate that a representable makes is often called `Coordinator`.
  var representables: [String] {
    let nested = names(conformingTo: ["UIViewRepresentable", "UIViewControllerRepresentable"]).map {
      $0 + "."
    }
    let made = functions.filter { $0.node.name.text == "makeCoordinator" }.compactMap {
      $0.node.signature.returnClause?.type.trimmedDescription
    }
    return nested.sorted() + made.filter { classes[$0] != nil && $0 != "Coordinator" }
  }

  /// `@Entry` is a macro of Xcode's.
  func expandEntries() {
    for (file, variable) in all(VariableDeclSyntax.self) {
      guard let entry = variable.attribute("Entry"), let binding = variable.bindings.first else {
        continue
      }
      let value = binding.initializer?.value
      let type = binding.typeAnnotation == nil ? value?.evidentType.map { ": " + $0 } ?? "" : ""
      let stored = "self[or: \(value?.trimmedDescription.replacing("\n", with: " ") ?? "nil")]"
      file.replace(entry)
      if let initializer = binding.initializer { file.replace(initializer) }
      file.insert("\(type) { get { \(stored) } set { \(stored) = newValue } }", after: binding)
    }
  }

  private func names(conformingTo protocols: Set<String>) -> Set<String> {
    let groups = files.flatMap(\.nodes).compactMap { $0.asProtocol((any DeclGroupSyntax).self) }
    let refined = groups.filter {
      $0.is(ProtocolDeclSyntax.self) && !protocols.isDisjoint(with: $0.inheritedNames)
    }.compactMap(\.typeName)
    return Set(
      groups.filter { !protocols.union(refined).isDisjoint(with: $0.inheritedNames) }.compactMap {
        $0.typeName?.split(separator: ".").last.map(String.init)
      })
  }

  /// The views that `node` may be as a whole, through branches, modifiers and the module's own functions.
  private func heads(of node: Syntax, depth: Int = 0) -> [String] {
    guard depth < 40 else { return [] }
    func below(_ node: (some SyntaxProtocol)?) -> [String] {
      node.map { heads(of: Syntax($0), depth: depth + 1) } ?? []
    }
    guard let call = node.as(FunctionCallExprSyntax.self) else {
      let isSkipped = node.is(VariableDeclSyntax.self) || node.is(ConditionElementListSyntax.self)
      return isSkipped ? [] : node.children(viewMode: .sourceAccurate).flatMap(below)
    }
    guard let name = call.calledName else { return [] }
    if Self.transparent.contains(name) {
      return below(call.arguments) + below(call.trailingClosure)
    }
    if name.first?.isUppercase == true { return [name] }
    if let base = call.calledExpression.as(MemberAccessExprSyntax.self)?.base,
      base.is(FunctionCallExprSyntax.self)
    {
      return below(base)
    }
    let own = functions.filter {
      $0.node.name.text == name && $0.node.enclosingTypeName == call.enclosingTypeName
    }
    return own.flatMap { $0.node.body.map { heads(of: Syntax($0), depth: depth + 15) } ?? [] }
  }
}

extension ClassDeclSyntax {
  fileprivate var isView: Bool {
    inheritedNames.first.map { $0.hasSuffix("View") || $0.hasSuffix("Cell") } == true
  }
}

extension FunctionCallExprSyntax {
  fileprivate var isInAControllersFactory: Bool {
    let function = enclosingFunction?.as(FunctionDeclSyntax.self)
    return function?.name.text != "makeUIViewController"
      && function?.signature.returnClause?.type.trimmedDescription.contains("Controller") == true
  }

  fileprivate var isInPreview: Bool {
    ancestors.contains {
      $0.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview"
        || $0.asProtocol((any DeclGroupSyntax).self)?.inheritedNames.contains("PreviewProvider")
          == true
    }
  }

  /// As a row is in a stack, or a label is in a modifier.
  fileprivate var isInsideAnotherView: Bool {
    ancestors.compactMap {
      $0.as(ClosureExprSyntax.self)?.parent?.as(FunctionCallExprSyntax.self)?.calledName
    }
    .contains {
      $0.hasSuffix("Stack")
        || ["List", "ForEach", "tabItem", "toolbar", "overlay", "background"].contains($0)
    }
  }
}

extension ExprSyntax {
  fileprivate var evidentType: String? {
    switch kind {
    case .booleanLiteralExpr: "Bool"
    case .integerLiteralExpr: "Int"
    case .floatLiteralExpr: "Double"
    case .stringLiteralExpr: "String"
    default:
      (self.as(FunctionCallExprSyntax.self)?.calledExpression
        ?? self.as(MemberAccessExprSyntax.self)?.base)?.trimmedDescription
    }
  }
}
