import FileKit
import PlaybackKit
import ShopApp
import TestSupport
import Testing

@MainActor
struct TapeLanguageTests {
  @Test(arguments: [
    ("Sleep 500ms", 500), ("Sleep .5", 500), ("Sleep 2 s", 2000), ("Sleep 1m", 60_000),
    ("Down 3", 150), ("Down@10ms 3", 30), ("Type@.1 'ab' `c`", 400), ("Ctrl+Shift+Left", 50),
    ("Set TypingSpeed 5ms\nAlt+X", 5), ("Select \"What's New\"", 50), ("Hide Sleep 1 Show", 1000),
    ("Resize 90 30", 0), ("Copy 'a' Paste", 50), ("Wait /Home/", 0),
  ])
  func theAppsClockIsTheTapes(tape: String, milliseconds: Int) async throws {
    #expect(try await session(after: tape).window.clock.now == .milliseconds(milliseconds))
  }

  @Test(arguments: [
    "\t select 'Buy'  \n\n\n  EXPECT stack \"Home\" `Buy`  # Done",
    "Down Shift+Tab Enter Expect Link 'BUY/monthly/'",
    "Open 'account/create' Copy 'a@b.c' Paste Wait+Line /Email +a@b.c/ Expect Not /^x/",
    "Select 'Buy' Restart Set Flow flat Expect Tab 'Menu' Expect Link None",
    "Set Flow flat# No gap\nExpect Tab 'Menu'", "Set Flow flat\u{a0}\nExpect Tab 'Menu'",
    "Set Inspector true Expect Not 'Coordinators'",
    "Set Flow lab Select 'Forgotten' Escape Expect Leaks 1",
    "Code 'BuyCoordinator.swift' 'push(screen)'",
  ])
  func thisPasses(tape: String) async { #expect(await report(on: tape) == "") }

  @Test(arguments: [
    (
      "Enter\nExpect Stack 'Home'",
      "2:1: error: expected Stack \"Home\"\n  found Stack \"Home\" \"Buy\""
    ),
    ("Expect 'Nowhere'", "expected the text \"Nowhere\""),
    ("Expect Not 'Buy'", "expected not to see the text \"Buy\""),
    ("Expect /^Buy/", "expected a match for /^Buy/"),
    ("Expect Tab 'Orders'", "found Tab \"Home\""),
    ("Expect Modal 'Help'", "found Modal None"),
    ("Expect Link 'orders'", "found Link \"usher://home\""),
    ("Expect Alive 'MainCoordinator' 0", "found 1, among AppCoordinator"),
    ("Expect Leaks 1", "found Leaks 0"), ("Expect Orphans 1", "found Orphans 0"),
    ("Enter Escape Expect Completions None", "found Completions \"BuyCoordinator:cancelled\""),
    ("Select 'Bu'", "expected a control labelled \"Bu\"\n  found \"Monthly\""),
    ("Click 'Nowhere'", "there is no \"Nowhere\" to click"),
    ("Wait /Nowhere/", "none in 15s"), ("Wait+Line@1s /Home/", "on the cursor's row"),
    ("Code 'BuyCoordinator.swift' 'nowhere'", "has no line with"),
    ("Enter", "checks nothing"), ("", "checks nothing"), ("Type 'q' Enter", "has quit"),
    ("Set Flow lab Enter Escape Expect 'Six'", "ends with 1 leak"),
    ("Set Flow lab Select 'Did Disappear' Enter Restart Expect 'Six'", "ends with 2 orphans"),
  ])
  func thisFails(tape: String, message: String) async {
    #expect(await report(on: tape).contains(message))
  }

  @Test func aFailureShowsTheFrame() async {
    #expect(await report(on: "Expect 'Nowhere'").contains("Pick a subscription"))
  }

  @Test(arguments: [
    ("Entre", "1:1: error: unknown command \"Entre\"; did you mean \"Enter\"?"),
    ("Type “Buy”", "1:6: error: “ is a curly quote"),
    ("Type \"Buy”", "a curly quote does not close it"),
    ("Type 42", "1:6: error: expected text in quotes"),
    ("Sleep soon", "expected a time"),
    ("Set Flow expres", "did you mean \"express\"?"),
    ("Set Colums 9", "did you mean \"Columns\"?"),
    ("Enter\nSet Flow flat", "2:1: error: Set Flow has to come before the first key"),
    ("Set Link 'nowhere'", "1:1: error: unknown link"),
    ("Expect Stak 'Home'", "did you mean \"Stack\"?"),
    ("Expect /(/", "1:8: error: bad regex"),
    ("Source nowhere.tape", "cannot read the tape"),
    ("Snapshot '../out'", "cannot name a snapshot"), ("Snapshot '..'", "cannot name a snapshot"),
    ("Down 10000001", "10 million"), ("Down 6000000 Up 6000000", "1:14: error: too many keys"),
    ("Down 99999999999999999999999", "10 million"), ("Sleep 9999999999999999999m", "24 hours"),
    ("Set Columns 1001", "1,000 by 500"), ("Resize 80 0", "1,000 by 500"),
    ("Open '\(String(repeating: "a", count: 2049))'", "2,048 bytes"),
  ])
  func thisIsAMistake(tape: String, message: String) async {
    #expect(await report(on: tape).contains(message))
  }

  @Test func oneRunReportsEveryMistake() async {
    let places = await report(on: "Entre\nEnter\n  Type\nSleep x").lines.map { $0.prefix(10) }
    #expect(places == ["t.tape:1:1", "t.tape:3:3", "t.tape:4:7"])
  }

  @Test func whatIsOnlyForVHSIsNamedOnce() throws {
    let text = """
      Output /tmp/2.gif
      Output "b.mp4"
      Require echo
      Env A "b"
      Set Theme { "name": "x" }
      Set LoopOffset 50%
      Screenshot a.png
      """
    let tape = try Tape(TextFile(path: "t.tape", text: text), for: .shop)
    #expect(
      tape.ignored == ["Output", "Require", "Env", "Set Theme", "Set LoopOffset", "Screenshot"])
    #expect(tape.commands.count == 1)
  }

  @Test(arguments: [(16, ""), (17, "the limit is 16")])
  func sourceGoesSixteenDeep(depth: Int, message: String) async throws {
    let scratch = try Scratch()
    for level in 1..<depth { try scratch.write("\(level).tape", "Source \(level + 1).tape") }
    try scratch.write("\(depth).tape", "Expect 'Home'")
    let found = await report(on: "Source '\(scratch.path("1.tape"))'")
    #expect(message.isEmpty ? found.isEmpty : found.contains(message))
  }

  @Test func aTapeThatSourcesItselfIsRefusedOnce() async throws {
    let scratch = try Scratch()
    let path = try scratch.write("a.tape", "Source a.tape\nSource a.tape")
    #expect(await report(on: "Source '\(path)'").lines.count == 1)
  }

  @Test func aScrambledTapeRunsOrSaysWhereItIsWrong() async {
    var random = SeededGenerator(seed: 9)
    let sound =
      "Set Rows 20\nType@1ms 'a' Ctrl+N 1\nSleep .5 s\nWait+Line@1 /O[r]d/\nExpect Leaks 0"
    let pieces = ["@", "+", "\"", "/", "{", "\n", "99", ".", "é", "\u{1b}", "#", "Set ", "-"]
    var passed = 0
    let app = App.shop
    for _ in 0..<500 {
      let found = await report(on: random.scramble(sound, with: pieces), for: app)
      if found.isEmpty { passed += 1 }
      #expect(found.isEmpty || (found.hasPrefix("t.tape:") && !found.contains("\u{1b}")))
    }
    #expect(passed > 10)
  }
}
