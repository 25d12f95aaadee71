import ScreenKit
import Testing

@MainActor
struct TextFieldTests {
  private let field = TextField("Name")

  @Test(arguments: [
    ([Key.backspace], "one tw"), ([.home, .delete], "ne two"), ([.control("w")], "one "),
    ([.left, .control("u")], "o"), ([.control("a"), .character("q")], "qone two"),
    ([.home, .backspace, .control("e"), .delete, .character("1")], "one two1"),
  ])
  func keysEdit(keys: [Key], result: String) async {
    let window = await Window.showing(screen("A", field))
    await window.type("one two")
    for key in keys { await window.press(key) }
    #expect(field.text == result)
    #expect(!window.wantsToQuit)
  }

  @Test(arguments: [("日", 2), ("e\u{301}", 1), ("🙂", 2), ("👨‍👩‍👧", 6), ("🇯🇵", 2)])
  func theCaretAndBackspaceTakeWholeCharacters(character: String, width: Int) async throws {
    let window = await Window.showing(screen("A", field))
    await window.type("a")
    let before = try #require(window.render().canvas.cursor)
    await window.type(character)
    #expect(window.render().canvas.cursor == Point(x: before.x + width, y: before.y))
    await window.press(.backspace)
    #expect(field.text == "a")
  }

  @Test func longTextScrollsAndNeverShiftsTheBorder() async throws {
    let window = await Window.showing(screen("A", field))
    for _ in 0..<30 {
      await window.type("日a")
      let canvas = window.render().canvas
      #expect(canvas[39, try #require(canvas.cursor).y].scalar == ("│" as Unicode.Scalar).value)
    }
  }

  @Test func aPasteSubmitsNothingAndSaysWhenItIsCut() async {
    var submissions = 0
    field.onSubmit = { _ in submissions += 1 }
    let window = await Window.showing(screen("A", field))
    await window.send(.paste("one\r\ntwo\u{1b}\n"))
    #expect(field.text == "one two")
    await window.send(.paste(String(repeating: "é", count: 500_000)))
    #expect(field.text.count == 1000)
    #expect(window.text.contains("Cut at 1,000 characters"))
    #expect(submissions == 0)
  }

  @Test func aSecureFieldShowsDots() async {
    let window = await Window.showing(screen("A", TextField("Word", isSecure: true)))
    await window.type("se日")
    #expect(window.text.contains("Word  ••• "))
  }
}
