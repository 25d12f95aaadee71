// Rewrites a copy of an iOS app's source so that it compiles with no Objective-C. It needs the
// toolchain's SwiftParser, which is shared libraries only, so `usher ios` builds it on first use.
//
// Usage: rewriter index INDEX FILE...       notes the methods that UIKit's files call
//        rewriter rewrite INDEX REQUEST     prints the facts that it found, as JSON
//        rewriter leave-out REQUEST         prints the sources without the code that has errors
//        rewriter consequences REQUEST      prints what follows from each effect in the sources
import AppManifest
import FileKit
import Platform

func leaveOut(_ request: LeaveOutRequest) -> LeaveOutAnswer {
  var answer = LeaveOutAnswer()
  let module = Module(files: request.sources.map(SourceFile.init))
  let errors = Dictionary(grouping: LeavingOut.toMendFirst(request.errors, in: module), by: \.path)
  let effects = Effects(in: module)
  for file in module.files {
    let leaving = LeavingOut(from: file, in: module, effects: effects, after: request.omissions)
    if !file.tree.hasError { leaving.mend(errors[file.path] ?? []) }
    answer.sources.append(SourceText(path: file.path, text: file.edited))
    answer.omissions += leaving.omissions
  }
  return answer
}

func run(_ arguments: [String]) throws {
  if ["leave-out", "consequences"].contains(arguments[0]) {
    let request = try JSONDecoder().decode(
      LeaveOutRequest.self, from: Data(contentsOf: URL(filePath: arguments[1])))
    let answer: any Encodable =
      arguments[0] == "leave-out"
      ? leaveOut(request)
      : Effects(in: Module(files: request.sources.map(SourceFile.init))).consequences
    writeAll(try JSON.text(of: answer, isPretty: false), to: STDOUT_FILENO)
    return
  }
  let index = URL(filePath: arguments[1])
  guard arguments[0] == "rewrite" else {
    let sources = try arguments.dropFirst(2).map {
      SourceText(path: $0, text: try String(contentsOfFile: $0, encoding: .utf8))
    }
    let methods = UIKitMethods(files: sources.map(SourceFile.init))
    return try JSONEncoder().encode(methods).write(to: index)
  }
  let uiKit = try JSONDecoder().decode(UIKitMethods.self, from: Data(contentsOf: index))
  let request = try JSONDecoder().decode(
    RewriteRequest.self, from: Data(contentsOf: URL(filePath: arguments[2])))
  let files = request.sources.map(SourceFile.init)
  let module = Module(files: request.keepsPlatform ? files : files.map(\.foriOS))
  for file in module.files {
    ObjectiveCSyntax(in: file, uiKit: uiKit).walk(file.tree)
  }
  module.addOptionalRequirements()
  module.removeOverridesOfMissingMethods(uiKit: uiKit)
  module.moveOverridesOutOfExtensions()
  module.hideDelegateMethodsOfProtocols(uiKit: uiKit)
  module.spellOutSuperInitialisers()
  module.registerGlobals()
  module.expandEntries()
  module.loosenWeakBoxes()
  module.prepareForSwizzling()
  let tables = module.addMethodTables(uiKit: uiKit)
  var outputs = module.files.map { (Path.name(of: $0.path), $0.rewritten) }
  outputs.append((RewriteRequest.addedFile, try module.supportFile(for: request, tables: tables)))
  for (name, text) in outputs {
    // The compiler goes by dates, so a copy that is the same is left alone.
    let path = Path.join(request.outputFolder, name)
    guard (try? String(contentsOfFile: path, encoding: .utf8)) != text else { continue }
    try AtomicFile.write(text, to: path)
  }
  writeAll(try JSON.text(of: module.facts(uiKit: uiKit)), to: STDOUT_FILENO)
}

do {
  try run(Array(CommandLine.arguments.dropFirst()))
} catch {
  writeAll("\(error)\n", to: STDOUT_FILENO)
  exit(2)
}
