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
    if descriptor == nil { try lock(flags: O_RDONLY) }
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
    // Of two programs that both found no file, only one can create it.
    let isNew = descriptor == nil
    if isNew { try lock(flags: O_WRONLY | O_CREAT | O_EXCL) }
    do {
      let next = try AtomicFile.writeAndLock(text, to: Path.resolved(path) ?? path, mode: 0o600)
      if let descriptor { close(descriptor) }
      descriptor = next
      saved = (places, model)
    } catch {
      if isNew { unlink(path) }
      throw error
    }
  }

  private func lock(flags: Int32) throws(Diagnostic) {
    let inUse = Diagnostic("the state file is in use by another run of this program", file: path)
    let candidate = open(path, flags | O_CLOEXEC, 0o600)
    guard candidate >= 0 else {
      let failure = Diagnostic("cannot open the state file: \(lastSystemError)", file: path)
      throw errno == EEXIST && Path.exists(path) ? inUse : failure
    }
    // The holder replaces the file as it saves, so a lock counts only on the one with the name.
    var (opened, named) = (stat(), stat())
    guard flock(candidate, LOCK_EX | LOCK_NB) == 0, fstat(candidate, &opened) == 0,
      stat(path, &named) == 0, opened.st_ino == named.st_ino
    else {
      close(candidate)
      throw inUse
    }
    descriptor = candidate
  }
}
