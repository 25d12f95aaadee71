import Testing

@testable import ScreenKit

@MainActor
struct TextFieldTests {
  private let field = TextField("Name")

  @Test(arguments: [
    ([Key.backspace], "one tw"), ([.home, .delete], "ne two"), ([.control("w")], "one "),
    ([.left, .control("u")], "o"), ([.control("a"), .character("q")], "qone two"),
    ([.home, .backspace, .control("e"), .delete, .character("1")], "one two1"),
  ])
  func keysEdit(keys: [Key], result: String) {
    let window = Window.showing(screen("A", field))
    window.type("one two")
    for key in keys { window.press(key) }
    #expect(field.text == result)
    #expect(!window.wantsToQuit)
  }

  @Test(arguments: [("日", 2), ("e\u{301}", 1), ("🙂", 2), ("👨‍👩‍👧", 6), ("🇯🇵", 2)])
  func theCaretAndBackspaceTakeWholeCharacters(character: String, width: Int) throws {
    let window = Window.showing(screen("A", field))
    window.type("a")
    let before = try #require(window.render().canvas.cursor)
    window.type(character)
    #expect(window.render().canvas.cursor == Point(x: before.x + width, y: before.y))
    window.press(.backspace)
    #expect(field.text == "a")
  }

  @Test func longTextScrollsAndNeverShiftsTheBorder() throws {
    let window = Window.showing(screen("A", field))
    for _ in 0..<30 {
      window.type("日a")
      let canvas = window.render().canvas
      #expect(canvas[39, try #require(canvas.cursor).y].scalar == ("│" as Unicode.Scalar).value)
    }
  }

  @Test func aPasteSubmitsNothingAndSaysWhenItIsCut() {
    var submissions = 0
    field.onSubmit = { _ in submissions += 1 }
    let window = Window.showing(screen("A", field))
    window.send(.paste("one\r\ntwo\u{1b}\n"))
    #expect(field.text == "one two")
    window.send(.paste(String(repeating: "é", count: 500_000)))
    #expect(field.text.count == 1000)
    #expect(window.text.contains("Cut at 1,000 characters"))
    #expect(submissions == 0)
  }

  @Test func aSecureFieldShowsDots() {
    let window = Window.showing(screen("A", TextField("Word", isSecure: true)))
    window.type("se日")
    #expect(window.text.contains("Word  ••• "))
  }
}
