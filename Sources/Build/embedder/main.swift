// Usage: embedder OUTPUT FILE...
// Writes the files as string literals. SwiftPM's own embedding writes byte arrays, which take
// minutes to compile. A storyboard is also written as code, so that a launch need not parse it.
import Platform

let paths = CommandLine.arguments.dropFirst(2)
var names: Set<Substring> = []
var scenes: [Literal] = []
var code = "import FileKit\n\nlet embeddedFiles: [String: String] = [\n"
for path in paths {
  guard let name = path.split(separator: "/").last, names.insert(name).inserted else {
    writeAll("\(path): error: files are embedded by name, and this name is taken\n", to: 2)
    exit(1)
  }
  let text = String(decoding: try Data(contentsOf: URL(filePath: path)), as: UTF8.self)
  code += "  \(String(name).debugDescription): \(text.debugDescription),\n"
  guard name.hasSuffix(".storyboard.json") else { continue }
  // With no scenes here, the app reads the text, and says where it is wrong.
  let storyboard = try? JSONDecoder().decode(Literal.self, from: Data(text.utf8))
  scenes += storyboard?.members["scenes"]?.elements ?? []
}
code += "]\n\nlet embeddedScenes: [(identifier: String, json: @Sendable () -> JSON)] = [\n"
for scene in scenes {
  guard let identifier = scene.members["identifier"]?.string else { continue }
  code += "  (\(identifier.debugDescription), { \(scene.code) }),\n"
}
try Data((code + "]\n").utf8).write(to: URL(filePath: CommandLine.arguments[1]))
