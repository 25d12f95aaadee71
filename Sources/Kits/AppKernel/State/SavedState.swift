import FileKit
import Platform

/// Where the user was: the selected tab, and each tab's place as a link.
struct SavedPlaces: Codable, Equatable {
  var tab: String
  var places: [String: String]
}

/// A state file's contents. The app's keys stand beside the kit's in one object.
private struct SavedState<Model: Encodable>: Encodable {
  let places: SavedPlaces
  let model: Model

  func encode(to encoder: any Encoder) throws {
    try ["version": StateFormat.version].encode(to: encoder)
    try places.encode(to: encoder)
    try model.encode(to: encoder)
  }
}

/// Reads and writes the text of state files.
@MainActor
enum StateFormat {
  nonisolated static let version: Int = 1
  static let limit: TextFile.Limit = TextFile.Limit("state file", mebibytes: 16)

  /// Gives the delegate its model, and returns the places.
  static func read(_ file: TextFile, into delegate: any AppDelegate) throws(Diagnostic)
    -> SavedPlaces
  {
    let tooDeep = "nested too deep: the limit for a state file is 64 levels"
    let json = try JSON(file, depth: 64, tooDeep: tooDeep)
    try json.requireVersion(upTo: version, of: limit.kind, in: file)
    do {
      let data = Data(file.bytes)
      try (delegate as? any StateSaving)?.readModel(from: data)
      return try JSONDecoder().decode(SavedPlaces.self, from: data)
    } catch {
      let (path, reason) = explain(error)
      let culprit = path.reduce(json) { value, key in
        key.intValue.flatMap { value.elements?.dropFirst($0).first } ?? value[key.stringValue]
          ?? value
      }
      throw Diagnostic(culprit.says("the state file is damaged: \(reason)"), file: file.path)
    }
  }

  static func text(of places: SavedPlaces, model: some Encodable) throws -> String {
    try JSON.text(of: SavedState(places: places, model: model)) + "\n"
  }

  private static func explain(_ error: any Error) -> (path: [any CodingKey], reason: String) {
    switch error as? DecodingError {
    case .keyNotFound(let key, let context):
      return (context.codingPath, "the key \(key.stringValue.quoted) is missing")
    case .typeMismatch(_, let context), .valueNotFound(_, let context):
      let key = context.codingPath.last { $0.intValue == nil }?.stringValue ?? ""
      return (context.codingPath, "\(key.quoted) has the wrong kind of value")
    case .dataCorrupted(let context): return (context.codingPath, context.debugDescription)
    default: return ([], "\(error)")
    }
  }
}

extension StateSaving {
  fileprivate func readModel(from data: Data) throws {
    model = try JSONDecoder().decode(Model.self, from: data)
  }
}
