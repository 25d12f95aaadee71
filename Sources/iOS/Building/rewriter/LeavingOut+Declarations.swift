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

  /// A declaration that lacks a type makes errors wherever it is used, which go once it is mended.
  static func toMendFirst(_ errors: [CompilerError], in module: Module) -> [CompilerError] {
    let superclasses = errors.filter { error in
      module.files.contains { $0.path == error.path && isOfSuperclass(error, in: $0) }
    }
    guard superclasses.isEmpty else { return superclasses }
    let lacksAType = errors.contains { $0.message.hasPrefix("cannot find type") }
    return errors.filter { !lacksAType || $0.missingName != nil }
  }

  /// Whether this error is for a superclass that UIKit's can stand in for.
  private static func isOfSuperclass(_ error: CompilerError, in file: SourceFile) -> Bool {
    let entry = file.token(atLine: error.line, column: error.column)?.ancestors.lazy.compactMap {
      $0.as(InheritedTypeSyntax.self)
    }.first
    return error.missingName != nil && entry.flatMap(superclass) != nil
  }

  private static func superclass(inPlaceOf entry: InheritedTypeSyntax) -> String? {
    let lost = entry.type.trimmedDescription.prefix { $0 != "<" }
    guard
      entry.parent?.parent?.parent?.as(ClassDeclSyntax.self)?.inheritedNames.first == String(lost)
    else { return nil }
    return superclasses.first { lost.hasSuffix($0.ending) && lost != $0.name }?.name
  }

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
    let parameter = inside.lazy.compactMap { $0.as(FunctionParameterSyntax.self) }.first
    if let value = parameter?.defaultValue?.value, inside.contains(where: { $0.id == value.id }),
      makeEmpty(value)
    {
      return true
    }
    // A missing type's name may be taken for another's, as Moya's `Task` is for Swift's.
    return message.contains(/^cannot find type|requires arguments in/)
      && replaceType(at: inside, in: declaration)
  }

  private func remove(_ entry: InheritedTypeSyntax, from group: any DeclGroupSyntax) {
    guard let clause = group.inheritanceClause, done.insert(clause.id).inserted else { return }
    noteLostConformance(entry, of: group.typeName)
    var names = clause.inheritedTypes.filter { $0.id != entry.id }.map(\.type.trimmedDescription)
    if let known = Self.superclass(inPlaceOf: entry) { names.insert(known, at: 0) }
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
    guard var type = inside.first, type.is(IdentifierTypeSyntax.self) else { return false }
    let isConstraint =
      type.parent?.is(GenericParameterSyntax.self) == true
      || type.parent?.is(CompositionTypeElementSyntax.self) == true
      || type.parent?.as(ConformanceRequirementSyntax.self)?.rightType.id == type.id
    guard isConstraint || !declaration.isProtocol((any DeclGroupSyntax).self),
      !inside.contains(where: { $0.is(ExprSyntax.self) }),
      declaration.as(FunctionDeclSyntax.self).map({ module.referredNames.contains($0.name.name) })
        != false
    else { return false }
    while let outer = type.parent,
      outer.is(MemberTypeSyntax.self) || outer.is(SomeOrAnyTypeSyntax.self)
    {
      type = outer
    }
    note(type)
    file.replace(type, with: isConstraint ? "Any" : Self.missingType)
    return true
  }
}
