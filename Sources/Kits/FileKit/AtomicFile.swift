import Platform

/// Writes a file so that a reader, or a crash, finds either all of the old or all of the new.
package enum AtomicFile {
  package static func write(_ text: String, to path: String) throws(Diagnostic) {
    guard Path.exists(path), !Path.isRegularFile(path) else {
      close(try writeAndLock(text, to: path, mode: 0o666))
      return
    }
    // A device or a pipe, such as /dev/stdout, has to be written to and not replaced.
    let descriptor = open(path, O_WRONLY | O_CLOEXEC)
    guard descriptor >= 0 else { throw failure(path) }
    defer { close(descriptor) }
    guard writeAll(text, to: descriptor) else { throw failure(path) }
  }

  /// Returns the new file open and locked. It is locked before it takes the name, so that whoever
  /// held the old file's lock never lets go of the path. `mode` is for a file that is new.
  package static func writeAndLock(
    _ text: String, to path: String, mode: mode_t
  ) throws(Diagnostic) -> Int32 {
    let draft = Path.join(Path.folder(of: path), ".draft-\(UInt64.random(in: 0 ... .max))")
    let descriptor = open(draft, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode)
    guard descriptor >= 0 else { throw failure(path) }
    var old = stat()
    if stat(path, &old) == 0 { fchmod(descriptor, old.st_mode & 0o777) }
    flock(descriptor, LOCK_EX | LOCK_NB)
    guard writeAll(text, to: descriptor), fsync(descriptor) == 0, rename(draft, path) == 0 else {
      let error = failure(path)
      close(descriptor)
      unlink(draft)
      throw error
    }
    return descriptor
  }

  private static func failure(_ path: String) -> Diagnostic {
    Diagnostic("cannot write the file: \(lastSystemError)", file: path)
  }
}
