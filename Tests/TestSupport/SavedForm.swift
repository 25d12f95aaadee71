/// The ways that editors save the same text.
package enum SavedForm: CaseIterable, Sendable {
  case clean, crlf, cr, bom, utf16LittleEndian, utf16BigEndian

  package func bytes(of text: String) -> [UInt8] {
    let windows = text.replacing("\n", with: "\r\n")
    let units = ("\u{feff}" + windows).utf16
    return switch self {
    case .clean: Array(text.utf8)
    case .crlf: Array(windows.utf8)
    case .cr: Array(text.replacing("\n", with: "\r").utf8)
    case .bom: Array(("\u{feff}" + text).utf8)
    case .utf16LittleEndian: units.flatMap { [UInt8($0 & 0xff), UInt8($0 >> 8)] }
    case .utf16BigEndian: units.flatMap { [UInt8($0 >> 8), UInt8($0 & 0xff)] }
    }
  }
}
