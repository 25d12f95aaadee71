import CProcess
import FileKit
import Platform

/// A folder under Usher's cache, and the programs that build in it.
struct CacheFolder {
  /// A program that ended badly, with what it printed.
  struct Failure: Error, CustomStringConvertible {
    let printed: String

    var description: String {
      printed.lines.map(\.printable).joined(separator: "\n").trimmed
    }
  }

  let path: String

  static func root() throws(Diagnostic) -> CacheFolder {
    let base = environmentValue("XDG_CACHE_HOME") ?? environmentValue("HOME").map { $0 + "/.cache" }
    guard let base else {
      throw Diagnostic("there is nowhere for a cache: set XDG_CACHE_HOME or HOME")
    }
    let root = CacheFolder(path: URL(filePath: base).absoluteURL.path + "/usher")
    try root.makeFolder("tmp")
    guard access(root["tmp"], W_OK) == 0 else { throw root.unwritable(lastSystemError) }
    return CacheFolder(path: Path.resolved(root.path) ?? root.path)
  }

  /// A folder's name for a module in any script.
  static func plainName(_ name: String) -> String {
    name.allSatisfy(\.isASCII) ? name : key([name])
  }

  /// A short name that differs whenever any of these does.
  static func key(_ parts: some Sequence<String>) -> String {
    var hash: UInt64 = 0xcbf2_9ce4_8422_2325
    for var part in parts {
      part.withUTF8 { for byte in $0 { hash = (hash ^ UInt64(byte)) &* 0x100_0000_01b3 } }
      hash = hash &* 0x100_0000_01b3
    }
    return String(hash, radix: 36)
  }

  subscript(name: String) -> String { path + "/" + name }

  func subfolder(_ name: String) -> CacheFolder { CacheFolder(path: self[name]) }

  func makeFolder(_ name: String) throws(Diagnostic) {
    do { try Path.makeFolder(self[name]) } catch { throw unwritable(error.message) }
  }

  func read(_ name: String) -> String? { try? String(contentsOfFile: self[name], encoding: .utf8) }

  /// Nil if it is not there, or is not what this version would have written.
  func read<Value: Decodable>(_ type: Value.Type, from name: String) -> Value? {
    read(name).flatMap { try? JSONDecoder().decode(type, from: Data($0.utf8)) }
  }

  /// A file that says the same already keeps its date.
  func write(_ name: String, _ text: String) throws(Diagnostic) {
    guard read(name) != text else { return }
    try makeFolder(Path.folder(of: name))
    do { try AtomicFile.write(text, to: self[name]) } catch { throw unwritable(error.message) }
  }

  func remove(_ name: String) { try? FileManager.default.removeItem(atPath: self[name]) }

  /// Waits for it, and returns a descriptor to close. Compilers inherit it, so those of a build that
  /// was killed keep it until they have ended.
  func lock() throws(Diagnostic) -> Int32 {
    try makeFolder("tmp")
    let lock = open(self["lock"], O_CREAT | O_RDWR, 0o666)
    guard lock >= 0 else { throw unwritable(lastSystemError) }
    while flock(lock, LOCK_EX) != 0, errno == EINTR {}
    return lock
  }

  /// Another thread's compiler may have inherited the descriptor, so closing it is not enough.
  static func unlock(_ lock: Int32) {
    flock(lock, LOCK_UN)
    close(lock)
  }

  /// Returns what the program printed.
  @discardableResult
  func run(_ program: String, _ arguments: [String], keepsErrorsApart: Bool = false) throws
    -> String
  {
    let (output, errors) = (process_anonymous_file(), process_anonymous_file())
    defer { for file in [output, errors] { close(file) } }
    let environment = ["TMPDIR": self["tmp"], "CLANG_MODULE_CACHE_PATH": self["tmp"]]
    guard
      let process = ChildProcess(
        program, arguments, environment: environment,
        descriptors: [1: output, 2: keepsErrorsApart ? errors : output])
    else { throw Diagnostic("cannot run \(program): \(lastSystemError)") }
    let status = process.wait()
    guard status != 0 else { return Self.text(in: output) }
    let printed = Self.text(in: output) + Self.text(in: errors)
    var space = statvfs()
    let isFull = statvfs(path, &space) == 0 && Int(space.f_bavail) * Int(space.f_frsize) < 1 << 22
    guard !isFull, !printed.contains("No space left on device"), !printed.contains("quota exceeded")
    else { throw unwritable("its disk is full") }
    throw Failure(printed: printed.isEmpty ? "error: a compiler was killed" : printed)
  }

  private static func text(in file: Int32) -> String {
    var bytes = [UInt8](repeating: 0, count: max(0, Int(lseek(file, 0, SEEK_END))))
    let count = pread(file, &bytes, bytes.count, 0)
    return String(decoding: bytes.prefix(max(0, count)), as: UTF8.self)
  }

  func unwritable(_ reason: String) -> Diagnostic {
    Diagnostic(
      "the cache cannot be written (\(reason)): make room, or set XDG_CACHE_HOME to another folder",
      file: path)
  }
}
