import FileKit
import PlaybackKit
import ShopApp
import Testing

@MainActor
struct FalsePassTests {
  private static let consent = "Open 'account/create' Type 'a@b.c' Enter Type '12345678' Enter\n"

  /// One screen of `views`, which is not the shop's.
  private func app(_ views: @escaping @MainActor () -> [View]) -> App {
    App(name: "one") { OneScreenCoordinator(views()) }
  }

  @Test(arguments: ["'sends nothing anywhere'", "/sends nothing anywhere/"])
  func wrappedTextIsSeen(text: String) async {
    #expect(await report(on: Self.consent + "Expect \(text)") == "")
    #expect(await report(on: Self.consent + "Expect Not \(text)").contains("found it on the"))
  }

  @Test(arguments: [30, 41, 80])
  func textIsJoinedAsItWasWrittenAtAnyWidth(columns: Int) async {
    let texts = [String(repeating: "日本語", count: 12), String(repeating: "one two ", count: 9)]
    let tape = "Set Columns \(columns) Expect '\(texts[0])' Expect '\(texts[1])' Expect Not '語 日'"
    let wide = app { texts.map { Label($0) } }
    #expect(await report(on: tape, for: wide) == "")
    #expect(await report(on: "Expect Not '語 one' Expect Not /^one/", for: wide) == "")
  }

  @Test func wrappedTextThatIsOutOfSightIsNotSeen() async {
    let long = app { [Label((1...400).map { "w\($0)" }.joined(separator: " "))] }
    #expect(await report(on: "Expect 'w1 w2' Expect Not 'w399 w400'", for: long) == "")
    #expect(await report(on: Self.consent + "Type '?' Expect Not 'sends nothing anywhere'") == "")
  }

  @Test(arguments: [
    "Expect 'Home'", "Expect Tab 'Orders'", "Expect 'orders'", "Expect /orders/",
    "Expect Not 'Buy Now'", "Down Expect Leaks 0", "Open 'home' Expect 'Home'",
    "Restart Expect 'Home'", "Open 'nowhere' Expect Modal 'Link Not Found'",
  ])
  func anUnknownLinkFails(rest: String) async {
    let found = await report(on: "Open 'ordres'\n" + rest)
    #expect(found.hasPrefix("t.tape:1:1: error: unknown link \"ordres\"; did you mean"))
  }

  @Test(arguments: [
    "Expect Tab 'Home' Expect Modal 'Link Not Found'", "Expect 'Not Found'", "Wait /Unknown link/",
    "Enter Expect 'Home'", "Escape Expect 'Home'", "Select 'OK' Expect 'Home'",
    "Click 'OK' Expect 'Home'", "Open 'ordres' Expect 'did you mean'",
  ])
  func unlessItsAlertIsExpectedOrAnswered(rest: String) async {
    #expect(await report(on: "Open 'ordres'\n" + rest) == "")
  }

  @Test(arguments: [("500 400", false), ("81 1", false), ("1 25", false), ("80 24", true)])
  func aClickMustBeOnTheScreen(point: String, passes: Bool) async {
    let found = await report(on: "Click \(point) Expect 'Home'")
    #expect(passes ? found.isEmpty : found.contains("outside the screen, which is 80 by 24"))
  }

  @Test(arguments: [
    "%6Frders/1002", "usher://orders%2F1002/", " USHER://Orders/1002?", "orders/1002%20",
  ])
  func aLinkIsExpectedAsItIsOpened(link: String) async {
    #expect(await report(on: "Open '\(link)' Expect Link '\(link)'") == "")
  }

  @Test(arguments: ["https://orders/1002", "orders/100", "orders/1002?a=b", "%", "orders/1002#x"])
  func anotherLinkIsNotTheSame(link: String) async {
    #expect(await report(on: "Open 'orders/1002' Expect Link '\(link)'").contains("found Link"))
  }

  @Test(arguments: [
    ("", "removed Tea"), ("1", "removed Tea"), ("3", "removed Milk"),
    ("after 'Coffee'", "removed Coffee"), ("AFTER 'Remove'", "removed Coffee"),
    ("4", "a control labelled \"Remove\" at position 4"), ("after 'Cof'", "after \"Cof\""),
    ("0", "positions count from 1"),
  ])
  func selectNamesOneOfSeveral(which: String, outcome: String) async {
    let basket = app {
      let status = Label()
      return ["Tea", "Coffee", "Milk"].flatMap { name in
        [Label(name), Button("Remove") { status.text = "removed \(name)" }]
      } + [status]
    }
    let found = await report(on: "Select 'Remove' \(which)\nExpect 'nothing'", for: basket)
    #expect(found.contains(outcome))
  }
}

private final class OneScreenCoordinator: Coordinator {
  var childCoordinators: [any Coordinator] = []
  let navigationController = NavigationController()
  private let views: [View]

  init(_ views: [View]) { self.views = views }

  func start() {
    let screen = ViewController()
    screen.view.arrangedSubviews = views
    push(screen)
  }
}
