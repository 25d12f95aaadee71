import ScreenKit
import TestSupport
import Testing

struct CanvasTests {
  @Test(arguments: [("abc", 3), ("日本", 4), ("e\u{301}", 1), ("🙂", 2), ("❤️", 1), ("\u{1b}", 1)])
  func textIsAsWideAsATerminalMakesIt(text: String, width: Int) { #expect(text.width == width) }

  @Test func aWideCharacterThatDoesNotFitIsLeftOut() {
    var canvas = Canvas(size: Size(columns: 3, rows: 1))
    canvas.draw("日本", x: 0, y: 0)
    #expect(canvas.rows == ["日"])
  }

  @Test func drawingOverHalfACharacterBlanksTheOtherHalf() {
    var canvas = Canvas(size: Size(columns: 6, rows: 1))
    canvas.draw("日本語", x: 0, y: 0)
    canvas.draw("ab", x: 1, y: 0)
    #expect(canvas.rows == [" ab 語"])
  }

  @Test func marksStayWithTheirLetterAndControlsNeverShow() {
    var canvas = Canvas(size: Size(columns: 8, rows: 1))
    canvas.draw("e\u{301}\u{1b}[1m\u{9b}", x: 0, y: 0)
    #expect(canvas.rows == ["e\u{301}\u{fffd}[1m\u{fffd}"])
  }

  @Test func textWrapsAtSpacesAndInsideLongWords() {
    #expect("one two three\nabcdefghij".wrapped(to: 7) == ["one two", "three", "abcdefg", "hij"])
    #expect("日本語です".truncated(to: 6) == "日本…")
    #expect("Main › Buy".truncatedAtStart(to: 4) == "…Buy")
  }

  @Test func copyingOnlyWhatChangedGivesTheNewFrame() {
    var random = SeededGenerator(seed: 5)
    var frame = Canvas(size: Size(columns: 12, rows: 2))
    var shown = frame
    for _ in 0..<2000 {
      let old = frame
      let text = (0..<3).map { _ in random.pick(["a", "日", "🙂", "o\u{308}", " "]) }.joined()
      frame.draw(text, x: .random(in: -3...12, using: &random), y: random.pick([0, 1, 2]))
      for y in 0..<2 {
        #expect(frame.runs(inRow: y).map(\.text).joined().width == 12)
        guard let span = frame.changedColumns(inRow: y, since: old) else { continue }
        let area = Rect(x: span.lowerBound, y: y, width: span.count, height: 1)
        shown.copy(area, of: frame, to: Point(x: area.x, y: y))
      }
      #expect(shown.rows == frame.rows)
    }
  }
}
