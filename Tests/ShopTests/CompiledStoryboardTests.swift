import FileKit
import Testing

@testable import AppKernel
@testable import ShopApp

/// The release build lays the shop out from code, where a debug build reads the text.
@MainActor
struct CompiledStoryboardTests {
  private func text(of type: any Storyboarded.Type, from storyboard: Storyboard) -> String {
    let window = Window(storyboard: storyboard)
    let laidOut = type.instantiate(from: storyboard)
    // In a bare screen, as many of the shop's cannot load without their data.
    let screen = ViewController(title: laidOut.title, views: laidOut.view.arrangedSubviews)
    window.perform { window.rootViewController = screen }
    return window.text
  }

  @Test func everySceneIsTheSameEitherWay() throws {
    let screens = App.shop.screens
    let read = try Storyboard(json: App.shop.storyboard ?? "", screens: screens)
    let compiled = Storyboard(compiled: embeddedScenes)
    #expect(embeddedScenes.count == screens.count)
    for type in screens {
      #expect(text(of: type, from: compiled) == text(of: type, from: read))
      #expect(compiled.title(of: type.storyboardIdentifier) != nil)
    }
  }

  @Test func aMistakeShowsInPlaceOfItsScene() {
    let type = App.shop.screens[0]
    let views = JSON(elements: [JSON(members: ["type": JSON(string: "slider")])])
    let scene = JSON(members: ["title": JSON(string: "Odd"), "views": views])
    let compiled = Storyboard(compiled: [(type.storyboardIdentifier, { scene })])
    #expect(text(of: type, from: compiled).contains("slider"))
  }
}
