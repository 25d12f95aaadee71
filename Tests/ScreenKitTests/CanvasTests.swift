import ScreenKit
import Testing

struct CanvasTests {
  @Test func aWideCharacterThatDoesNotFitIsLeftOut() {
    var canvas = Canvas(size: Size(columns: 3, rows: 1))
    canvas.draw("日本", x: 0, y: 0)
    #expect(canvas.rows == ["日"])
  }
}
