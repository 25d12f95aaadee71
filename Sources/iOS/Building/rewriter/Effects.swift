import AppManifest
import SwiftSyntax

/// What running some code could do, so that `--leave-out` knows what an omission could have caused.
/// It goes by names alone, so it errs towards more than is true.
final class Effects {
  /// Methods that change their receiver, or tell its subscribers.
  private static let changingWords: [String] = [
    "append", "insert", "remove", "pop", "toggle", "update", "set", "send", "accept", "on", "post",
    "bind", "subscribe", "assign", "drive", "yield", "resume", "leave", "signal",
  ]
  /// Methods that make their receiver let go of something.
  private static let releasingWords: [String] = [
    "remove", "pop", "cancel", "dispose", "invalidate", "clear", "reset", "stop", "unbind",
    "forEach",
    "update", "take", "close", "finish",
  ]

  private let module: Module
  private let variables: Set<String>
  /// The properties whose type is one of the module's classes or protocols. A call through one does
  /// not change what the property holds.
  private let objectProperties: Set<String>
  private var localNames: [SyntaxIdentifier: Set<String>] = [:]

  init(in module: Module) {
    self.module = module
    let types = Set(module.classes.keys + module.all(ProtocolDeclSyntax.self).map(\.node.name.name))
    let bindings = Dictionary(grouping: module.all(PatternBindingSyntax.self).map(\.node)) {
      $0.pattern.trimmedDescription
    }
    variables = Set(bindings.keys)
    objectProperties = Set(
      bindings.filter { _, all in
        let names = all.compactMap(\.typeName)
        return !names.isEmpty && names.allSatisfy(types.contains)
      }.keys)
  }

  /// Those of code that is left out. What it would have handed to the missing code may have changed too.
  func ofOmitted(_ node: some SyntaxProtocol, in file: SourceFile) -> Set<Effect> {
    var effects = of(node, in: file)
    for token in node.tokens(viewMode: .sourceAccurate) {
      if token.parent?.is(ClosureExprSyntax.self) == true { effects.insert(.changes("self")) }
      guard let reference = token.reference, reference.isHandedOver else { continue }
      if token.text == "self" {
        effects.formUnion(ofUncalledMethods(of: token.enclosingTypeName) + [.changes("self")])
      } else {
        effects.insert(.changes(key(for: token, in: file)))
        if !objectProperties.contains(token.name) { effects.insert(.releases(token.name)) }
      }
    }
    return effects
  }

  /// Those of the methods that only missing code could call.
  func ofUncalledMethods(of type: String?) -> [Effect] {
    module.functions.map(\.node).filter {
      !module.referredNames.contains($0.name.name) && $0.modifier("override") == nil
        && $0.container?.typeName == type
    }.map { .runs($0.name.name) }
  }

  /// For each effect, those that follow from it.
  var consequences: [Effect: Set<Effect>] {
    var all: [Effect: Set<Effect>] = [:]
    for (file, function) in module.functions {
      let effects = function.body.map { of($0, in: file) } ?? []
      // UIKit's `navigationController(_:didShow:animated:)` is not run by reading that property.
      let isDelegates =
        function.name.text == "navigationController"
        || function.name.text.hasPrefix("presentationController")
      all[isDelegates ? .changes("delegate") : .runs(function.name.name), default: []]
        .formUnion(effects)
    }
    for (file, binding) in module.all(PatternBindingSyntax.self) {
      guard let accessors = binding.accessorBlock else { continue }
      all[.runs(binding.pattern.trimmedDescription), default: []].formUnion(of(accessors, in: file))
    }
    for (file, closure) in module.all(ClosureExprSyntax.self) {
      let effects = of(closure.statements, in: file)
      for name in names(givenTo: closure) { all[.runs(name), default: []].formUnion(effects) }
    }
    // Code that reads a value which has changed may do otherwise.
    for (file, statement) in module.all(CodeBlockItemSyntax.self) where !statement.declaresAType {
      let read = statement.ownTokens.filter { $0.reference?.isAssigned == false }
      guard !read.isEmpty else { continue }
      let effects = statement.withWhatItGuards.flatMap { of($0, in: file) }
      for token in read where !["self", "super"].contains(token.text) {
        all[.changes(key(for: token, in: file)), default: []].formUnion(effects)
      }
    }
    return all.filter { !$1.isEmpty }
  }

  func of(_ node: some SyntaxProtocol, in file: SourceFile) -> Set<Effect> {
    var effects: Set<Effect> = []
    for token in node.tokens(viewMode: .sourceAccurate) {
      if token.parent?.is(IdentifierPatternSyntax.self) == true {
        effects.insert(.changes(key(for: token, in: file)))
      }
      guard let reference = token.reference, !["self", "init"].contains(token.text) else {
        continue
      }
      effects.insert(.runs(token.name))
      if reference.isCalled, !variables.contains(token.name) {
        effects.insert(.releases(token.name))
      }
      let method = objectProperties.contains(token.name) ? nil : reference.calledMethod
      let isChanged =
        [method, reference.calleeAround].contains {
          $0?.startsWithWord(in: Self.changingWords) == true
        }
        || reference.parent?.is(InOutExprSyntax.self) == true
      if isChanged || reference.isAssigned { effects.insert(.changes(key(for: token, in: file))) }
      if method?.startsWithWord(in: Self.releasingWords) == true || reference.isEmptied {
        effects.insert(.releases(token.name))
      } else if reference.isReplaced {
        effects.insert(.replaces(token.name))
      }
    }
    if let result = node.nameOfResult { effects.insert(.changes(result)) }
    return effects
  }

  /// The properties and the parameters that a closure may be kept in.
  private func names(givenTo closure: ClosureExprSyntax) -> [String] {
    let before =
      closure.ancestors.first(where: \.isUnit)?.tokens(viewMode: .sourceAccurate).prefix {
        $0.position < closure.position
      } ?? []
    let callee = closure.ancestors.prefix(3).lazy.compactMap { $0.as(FunctionCallExprSyntax.self) }
      .first?.calledName
    let parameters = module.parameterNames[callee ?? ""] ?? []
    let variable = closure.ancestors.first(where: \.isUnit)?.declaration?
      .as(VariableDeclSyntax.self)
    return parameters + (variable?.names.map(\.name) ?? [])
      + before.filter {
        ["=", ":"].contains($0.nextToken(viewMode: .sourceAccurate)?.text)
          || $0.reference?.calledMethod != nil
      }.map(\.name)
  }

  /// A local variable is told from others of its name by the member that it is in.
  private func key(for token: TokenSyntax, in file: SourceFile) -> String {
    guard token.previousToken(viewMode: .sourceAccurate)?.text != ".",
      let member = token.ancestors.filter(\.isUnit).last(where: { !$0.declaresAType }),
      token.ancestors.contains(where: {
        $0.is(CodeBlockItemListSyntax.self) && $0.parent?.parent != nil
      })
    else { return token.name }
    let names = localNames[member.id] ?? member.boundNames
    localNames[member.id] = names
    return names.contains(token.name) ? "\(token.name) at \(file.place(of: member))" : token.name
  }
}
