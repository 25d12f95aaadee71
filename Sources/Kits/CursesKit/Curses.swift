import CNCurses
import FileKit
import Platform
import ScreenKit

/// Puts canvases on the terminal through ncurses.
@MainActor
struct Curses {
  private let usesColor: Bool
  private let usesASCII: Bool
  private let hasUTF8: Bool
  private var shown: Canvas?
  private var isCursorVisible: Bool = true
  private var line: [cchar_t] = []

  init(size: Size) throws(Diagnostic) {
    let term = environmentValue("TERM") ?? ""
    // The canvas measures in a UTF-8 locale, so ncurses has to. A locale that is set to anything
    // else only makes the app's own decoration ASCII: what a user types shows what they can read.
    hasUTF8 = utf8LocaleNames.contains { setlocale(LC_CTYPE, $0) != nil }
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].lazy.compactMap(environmentValue).first
    usesASCII =
      !hasUTF8 || locale.map { !$0.lowercased().contains("utf") } == true
      || ["vt1", "vt2", "vt3", "vt4", "vt5", "linux", "ansi"].contains(where: term.hasPrefix)
    // ncurses believes these over the terminal, and inherited ones may be stale or enormous.
    setenv("COLUMNS", String(size.columns), 1)
    setenv("LINES", String(size.rows), 1)
    let candidates: [String] = [term, "xterm-256color", "xterm", "vt100"]
    guard candidates.contains(where: { !$0.isEmpty && curses_open($0) != nil })
    else { throw Terminal.unusable("there is no terminfo entry for \(term.quoted), or for xterm") }
    guard Self.capability("cup") != nil else {
      endwin()
      throw Terminal.unusable("a \(term.quoted) terminal cannot move its cursor")
    }
    // Until it has once left the screen and come back, ncurses writes at every move of the cursor.
    // After that a frame is one write, which is quicker and cannot be seen half drawn.
    endwin()
    // On coming back it would also reset the palette, which the user's theme may have set.
    Self.storage(of: "oc")?.pointee = 0
    raw()
    noecho()
    nonl()
    // Input is read elsewhere, so ncurses must not put off drawing for it.
    typeahead(-1)
    usesColor =
      environmentValue("NO_COLOR") == nil && has_colors() && start_color() == OK
      && use_default_colors() == OK
    for color in Color.allCases where usesColor && color != .plain {
      let index = curses_color_count() == 256 ? color.paletteIndex : color.basicIndex
      init_pair(Int16(color.rawValue), Int16(index ?? -1), -1)
    }
  }

  var keyStrings: [InputDecoder.KeyString] {
    let names: KeyValuePairs<String, Key> = [
      "kcuu1": .up, "kcud1": .down, "kcub1": .left, "kcuf1": .right, "khome": .home, "kend": .end,
      "kpp": .pageUp, "knp": .pageDown, "kdch1": .delete, "kich1": .insert, "kcbt": .backTab,
      "kent": .enter,
    ]
    return names.compactMap { name, key in
      guard let bytes = Self.capability(name)?.utf8, bytes.first == 0x1b else { return nil }
      return InputDecoder.KeyString(bytes: Array(bytes.dropFirst()), key: key)
    }
  }

  func leave() { endwin() }

  /// Takes the terminal's modes back, after another program has had it.
  func comeBack() { reset_prog_mode() }

  /// Makes the next frame a whole one, at `size`.
  mutating func startAfresh(size: Size) {
    resize_term(Int32(size.rows), Int32(size.columns))
    werase(curses_window())
    curses_repaint_all()
    shown = nil
  }

  /// Hands ncurses only the cells that changed.
  mutating func show(_ frame: Canvas) {
    let window = curses_window()
    if let shown, shown.size != frame.size { werase(window) }
    for y in 0..<frame.size.rows {
      guard let columns = frame.changedColumns(inRow: y, since: shown) else { continue }
      fillLine(from: columns, inRow: y, of: frame)
      mvwadd_wchnstr(window, Int32(y), Int32(columns.lowerBound), line, Int32(line.count))
    }
    shown = frame
    if let cursor = frame.cursor { wmove(window, Int32(cursor.y), Int32(cursor.x)) }
    let wantsCursor = frame.cursor != nil
    leaveok(window, !wantsCursor)
    if isCursorVisible, !wantsCursor { curs_set(0) }
    wrefresh(window)
    if !isCursorVisible, wantsCursor { curs_set(1) }
    isCursorVisible = wantsCursor
  }

  private mutating func fillLine(from columns: Range<Int>, inRow y: Int, of frame: Canvas) {
    line.removeAll(keepingCapacity: true)
    let start = y * frame.size.columns
    var (style, blank) = (Style.plain, blank(in: .plain))
    // Without UTF-8, each half of a wide character is a question mark.
    for cell in frame.cells[start + columns.lowerBound..<start + columns.upperBound]
    where !cell.isRightHalf || !hasUTF8 {
      if cell.style != style { (style, blank) = (cell.style, self.blank(in: cell.style)) }
      var character = blank
      let scalar = usesASCII ? Self.asciiStandIn(for: cell.scalar) : cell.scalar
      character.chars.0 = wchar_t(hasUTF8 || (1..<0x80).contains(scalar) ? scalar : 0x3f)
      if cell.hasMarks, hasUTF8 {
        let marks = (frame.marks(of: cell) + [0, 0, 0]).map { wchar_t($0) }
        character.chars = (character.chars.0, marks[0], marks[1], marks[2], marks[3])
      }
      line.append(character)
    }
  }

  private func blank(in style: Style) -> cchar_t {
    let pair = usesColor ? Int16(style.color.rawValue) : 0
    return curses_blank(style.isBold, style.isReversed, style.isUnderlined, pair)
  }

  private static func asciiStandIn(for value: UInt32) -> UInt32 {
    guard value >= 0x80 else { return value }
    let standIns: KeyValuePairs<String, Unicode.Scalar> = [
      "─": "-", "│": "|", "╭╮╰╯├└": "+", "‹←": "<", "›→▸": ">", "↑": "^", "↓": "v", "•●": "*",
      "○": "o", "…·": ".", "×✗": "x", "✓": "+", "\u{fffd}": "?",
    ]
    return standIns.first { $0.key.unicodeScalars.contains { $0.value == value } }?.value.value
      ?? value
  }

  /// A string of the open terminal's, without the delays that terminfo writes as `$<2>`.
  static func capability(_ name: String) -> String? {
    guard let text = storage(of: name) else { return nil }
    var bytes = Array(String(cString: text).utf8)
    while let start = bytes.firstRange(of: "$<".utf8)?.lowerBound,
      let end = bytes[start...].firstIndex(of: UInt8(ascii: ">"))
    {
      bytes.removeSubrange(start...end)
    }
    return String(decoding: bytes, as: UTF8.self)
  }

  private static func storage(of name: String) -> UnsafeMutablePointer<CChar>? {
    tigetstr(name).flatMap { Int(bitPattern: $0) == -1 ? nil : $0 }
  }
}
