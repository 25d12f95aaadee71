import PlaybackTesting
import Testing
import UIKit

@testable import LessonsInUIKit

/// What the lessons say of the UIKit code that they show.
@MainActor
struct LessonCodeTests {
  @Test(arguments: [
    """
    Select "Buy" Expect Holds "MainCoordinator" "BuyCoordinator"
    Escape Expect Stack "Home" Expect Alive "BuyCoordinator" 0
    """,
    """
    Select "Custom Back" Escape Expect Stack "Home" "Buy"
    Select "Leave" Expect Stack "Home" Expect Alive "BuyCoordinator" 0
    """,
  ])
  func itDoesWhatItsCaptionSays(tape: String) async throws {
    await (try TestApp(App(name: "lessons", scene: { LessonsInUIKit.SceneDelegate() }))).play(tape)
  }
}
