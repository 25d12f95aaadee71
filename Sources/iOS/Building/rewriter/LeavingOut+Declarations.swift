import AppManifest
import SwiftSyntax

// A declaration is kept where it can be, as all the code that names it would have to go with it.
extension LeavingOut {
  /// A missing superclass is taken to be one of these, if its name ends as the first does.
  private static let superclasses: [(ending: String, name: String)] = [
    ("NavigationController", "UINavigationController"), ("TabBarController", "UITabBarController"),
    ("ViewController", "UIViewController"), ("TableViewCell", "UITableViewCell"),
    ("Cell", "UICollectionViewCell"), ("Button", "UIButton"), ("TextField", "UITextField"),
    ("Label", "UILabel"), ("ImageView", "UIImageView"), ("View", "UIView"),
    ("Layout", "UICollectionViewFlowLayout"),
  ]

  /// `inside` leads from the error up to the unit.
  func mendDeclaration(_ unit: Syntax, for message: String, at inside: [Syntax]) -> Bool {
    guard let declaration = unit.declaration else { return false }
    if let group = declaration.asProtocol((any DeclGroupSyntax).self),
      let entry = group.inheritanceClause?.inheritedTypes.first(where: { entry in
        inside.contains { $0.id == entry.id }
          || message.contains("conform to protocol '\(entry.type.trimmedDescription)'")
      })
    {
      remove(entry, from: group)
      return true
    }
    let isLocal = unit.is(CodeBlockItemSyntax.self) && unit.parent?.parent?.parent != nil
    guard !isLocal else { return false }
    if let attribute = inside.lazy.compactMap({ $0.as(AttributeSyntax.self) }).first {
      remove(attribute, from: declaration)
      return true
    }
    return message.hasPrefix("cannot find type") && replaceType(at: inside, in: declaration)
  }

  private func remove(_ entry: InheritedTypeSyntax, from group: any DeclGroupSyntax) {
    guard let clause = group.inheritanceClause, done.insert(clause.id).inserted else { return }
    noteLostConformance(entry, of: group.typeName)
    var names = clause.inheritedTypes.filter { $0.id != entry.id }.map(\.type.trimmedDescription)
    let lost = entry.type.trimmedDescription.prefix { $0 != "<" }
    if group.is(ClassDeclSyntax.self), clause.inheritedTypes.first?.id == entry.id,
      let known = Self.superclasses.first(where: { lost.hasSuffix($0.ending) }), known.name != lost
    {
      names.insert(known.name, at: 0)
    }
    file.replace(clause, with: names.isEmpty ? "" : ": " + names.joined(separator: ", "))
  }

  /// A property wrapper that has gone would have given its property a value.
  private func remove(_ attribute: AttributeSyntax, from declaration: DeclSyntax) {
    let variable = declaration.as(VariableDeclSyntax.self)
    note(attribute, adding: variable?.names.map { .changes($0.name) } ?? [])
    file.replace(attribute)
    if let binding = variable?.bindings.first, binding.initializer == nil,
      let type = binding.typeAnnotation
    {
      file.insert(" = " + Self.emptyValue, after: type)
    }
  }

  /// A method that only the missing code would call goes whole.
  private func replaceType(at inside: [Syntax], in declaration: DeclSyntax) -> Bool {
    guard var type = inside.first, type.is(IdentifierTypeSyntax.self),
      !declaration.isProtocol((any DeclGroupSyntax).self),
      !inside.contains(where: { $0.is(ExprSyntax.self) || $0.is(GenericWhereClauseSyntax.self) }),
      declaration.as(FunctionDeclSyntax.self).map({ module.referredNames.contains($0.name.name) })
        != false
    else { return false }
    while let outer = type.parent,
      outer.is(MemberTypeSyntax.self) || outer.is(SomeOrAnyTypeSyntax.self)
    {
      type = outer
    }
    note(type)
    file.replace(type, with: Self.missingType)
    return true
  }
}
