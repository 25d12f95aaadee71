import Platform

/// Writes a file so that a reader, or a crash, finds either all of the old or all of the new.
package enum AtomicFile {
  package static func write(_ text: String, to path: String) throws(Diagnostic) {
    // A device or a pipe, such as /dev/stdout, has to be written to and not replaced.
    let options: Data.WritingOptions = Path.exists(path) && !Path.isRegularFile(path) ? [] : .atomic
    do {
      try Data(text.utf8).write(to: Path.url(Path.resolved(path) ?? path), options: options)
    } catch {
      throw Diagnostic("cannot write the file: \(error.systemReason)", file: path)
    }
  }
}
