import FileKit
import Platform

/// The file that `--state` names. It stays locked from the first launch until the program ends.
@MainActor
package final class StateFile {
  private let path: String
  /// The open file that holds the lock.
  private var descriptor: Int32?
  private var saved: (places: SavedPlaces, model: any Equatable)?

  init(path: String) { self.path = path }

  deinit { if let descriptor { close(descriptor) } }

  /// Returns nil if there is no file yet.
  func load(into delegate: any AppDelegate) throws(Diagnostic) -> SavedPlaces? {
    guard Path.exists(path) else { return nil }
    guard Path.isRegularFile(path) else {
      throw Diagnostic("a state file has to be an ordinary file", file: path)
    }
    if descriptor == nil { try takingTurns(lock) }
    return try StateFormat.read(TextFile(path: path, limit: StateFormat.limit), into: delegate)
  }

  /// Writes the state, unless the file has it already.
  func save(_ session: Session) throws(Diagnostic) {
    if let delegate = session.delegate as? any StateSaving {
      try save(session.places, modelOf: delegate)
    } else {
      try save(session.places, model: [String: String]())
    }
  }

  private func save(_ places: SavedPlaces, modelOf delegate: some StateSaving) throws(Diagnostic) {
    try save(places, model: delegate.model)
  }

  private func save<Model: Encodable & Equatable>(_ places: SavedPlaces, model: Model)
    throws(Diagnostic)
  {
    if let saved, saved.places == places, saved.model as? Model == model { return }
    let text: String
    do { text = try StateFormat.text(of: places, model: model) } catch {
      throw Diagnostic("cannot encode the app's model: \(error)", file: path)
    }
    guard text.utf8.count <= StateFormat.limit.bytes else {
      throw Diagnostic(StateFormat.limit.refusal, file: path)
    }
    try takingTurns { () throws(Diagnostic) in
      // Of two programs that both found no file, only one may create it.
      if descriptor == nil, Path.exists(path) { throw inUse }
      let mask = umask(0o077)
      defer { umask(mask) }
      try AtomicFile.write(text, to: path)
      try lock()
    }
    saved = (places, model)
  }

  private var inUse: Diagnostic {
    Diagnostic("the state file is in use by another run of this program", file: path)
  }

  /// A save puts a new file under the name, which is unlocked for a moment. Runs keep out of that
  /// moment by locking the folder, and wait up to a second for it.
  private func takingTurns(_ body: () throws(Diagnostic) -> Void) throws(Diagnostic) {
    let folder = open(Path.folder(of: Path.resolved(path) ?? path), O_RDONLY | O_CLOEXEC)
    defer { close(folder) }
    for _ in 0..<100 where flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK {
      usleep(10_000)
    }
    try body()
  }

  private func lock() throws(Diagnostic) {
    if let descriptor { close(descriptor) }
    descriptor = nil
    let candidate = open(path, O_RDONLY | O_CLOEXEC)
    guard candidate >= 0 else {
      throw Diagnostic("cannot open the state file: \(lastSystemError)", file: path)
    }
    guard flock(candidate, LOCK_EX | LOCK_NB) == 0 else {
      close(candidate)
      throw inUse
    }
    descriptor = candidate
  }
}
