import AppManifest
import FileKit
import SwiftParser
import SwiftSyntax

extension Module {
  private static let navigation: Set<String> = [
    "pushViewController", "present", "setViewControllers", "viewControllers", "rootViewController",
    "showDetailViewController",
  ]

  func facts(uiKit: UIKitMethods) -> SourceFacts {
    var facts = SourceFacts()
    let ownRequirements = Set(functions.filter { $0.node.body == nil }.map(\.node.fullName))
    for (_, function) in functions {
      guard let owner = function.container?.typeName else { continue }
      let isDropped = renamedOverrides[function.id] != nil && function.fullName != "viewDidLoad()"
      if hiddenMethods.contains(function) {
        facts.hiddenImplementers[function.fullName, default: []].append(owner)
      } else if uiKit.called.contains(function.fullName) {
        facts.implementers[function.fullName, default: []].append(owner)
      } else if isDropped
        || uiKit.neverCalls(function) && !ownRequirements.contains(function.fullName)
      {
        facts.uncalledMethods.append("\(owner).\(function.fullName)")
      }
    }
    facts.urls =
      all(StringLiteralExprSyntax.self).compactMap(\.node.representedLiteralValue)
      .filter { $0.contains("://") && !$0.hasSuffix("://") && !$0.contains(" ") }.withoutRepeats
    let references = all(DeclReferenceExprSyntax.self)
    facts.navigatingClasses =
      references.filter { Self.navigation.contains($0.node.baseName.text) }
      .compactMap(\.node.enclosingTypeName).withoutRepeats
    facts.baseClasses = classes.keys.compactMap(superclass).withoutRepeats
      .sorted()
    facts.screens =
      destinationViews
      + classes.filter { name, declared in
        let root = superclass(of: superclasses(of: name).last ?? name) ?? ""
        return declared.node.genericParameterClause != nil
          && root.contains(/^UI.*Controller$|ViewController$/)
          && !facts.baseClasses.contains(name)
      }.keys.sorted()
    facts.representables = representables
    facts.lines = lines(references: references)
    return facts
  }

  private func lines(references: [Located<DeclReferenceExprSyntax>]) -> SourceLines {
    var lines = SourceLines()
    for (file, variable) in all(VariableDeclSyntax.self) {
      guard let owner = variable.container?.as(ClassDeclSyntax.self) else { continue }
      for name in variable.names {
        lines.declarations["\(owner.name.name).\(name.name)"] = file.place(of: name)
      }
    }
    for (file, reference) in references {
      let name = reference.baseName.name
      if name.first?.isUppercase == true, lines.firstUses[name] == nil,
        reference.enclosingTypeName != name
      {
        lines.firstUses[name] = file.place(of: reference)
      }
      guard reference.isAddedTo else { continue }
      for key in [name, "\(reference.enclosingTypeName ?? "").\(name)"] {
        lines.stores[key, default: []].append(file.place(of: reference))
      }
    }
    for (file, closure) in all(ClosureExprSyntax.self) where closure.capturesSelfWeakly {
      let outer = closure.ancestors.compactMap { $0.as(ClosureExprSyntax.self) }
      // One that names `self` for any other reason is an ordinary strong capture.
      for closure in outer.prefix(while: { !$0.capturesSelfWeakly })
      where closure.statements.tokens(viewMode: .sourceAccurate).allSatisfy({
        $0.text != "self" || $0.isInWeakClosure(below: closure)
      }) {
        lines.outerClosures.append(file.place(of: closure))
      }
    }
    return lines
  }
}

extension SyntaxProtocol {
  var enclosingTypeName: String? {
    ancestors.lazy.compactMap { $0.asProtocol((any DeclGroupSyntax).self)?.typeName }.first.map {
      String($0.split(separator: ".").last ?? "")
    }
  }

  fileprivate func isInWeakClosure(below outer: ClosureExprSyntax) -> Bool {
    ancestors.prefix { $0.id != outer.id }.contains {
      $0.as(ClosureExprSyntax.self)?.capturesSelfWeakly == true
    }
  }
}

extension ClosureExprSyntax {
  var capturesSelfWeakly: Bool {
    signature?.capture?.items.contains { $0.specifier != nil && $0.name.text == "self" } == true
  }
}

extension DeclReferenceExprSyntax {
  /// As `children` is in `self.children.append(child)`, `children += [child]` and `children[id] = child`.
  fileprivate var isAddedTo: Bool {
    let member = parent?.as(MemberAccessExprSyntax.self).flatMap { $0.declName.id == id ? $0 : nil }
    let whole = member.map(Syntax.init) ?? Syntax(self)
    let subscripted = whole.parent?.as(SubscriptCallExprSyntax.self)
    let after = sequence(
      first: (subscripted.map(Syntax.init) ?? whole).lastToken(viewMode: .sourceAccurate)
    ) {
      $0?.nextToken(viewMode: .sourceAccurate)
    }.dropFirst().prefix(3).compactMap { $0?.text }.drop { $0 == "?" }
    if after.first == "." {
      return ["append", "insert", "add", "updateValue"].contains(after.dropFirst().first)
    }
    return after.first == "+="
      || subscripted != nil && after.first == "=" && after.dropFirst().first != "nil"
  }
}
