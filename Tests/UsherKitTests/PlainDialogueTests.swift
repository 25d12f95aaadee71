import PlaybackTesting
import ShopApp
import TestSupport
import Testing

@testable import UsherKit

@MainActor
struct PlainDialogueTests {
  private let app: TestApp
  private let dialogue: PlainDialogue
  private let said = Log()

  init() async throws {
    app = try await TestApp(.shop, flow: "flat")
    dialogue = PlainDialogue(app.session, say: said.add)
    dialogue.begin()
  }

  /// Returns what was said after the last answer.
  private func answer(_ lines: String...) -> [String] {
    for line in lines {
      _ = said.take()
      dialogue.answer(line)
    }
    return said.take()
  }

  @Test func aScreenIsItsTextAndNumberedChoices() {
    #expect(
      answer("1", "2") == [
        "", "Home", "Pick a subscription", "  1. Monthly", "  2. Yearly (selected)",
        "  3. Lifetime",
        "$39.99 a year", "  4. Buy", "  5. Create Account", "  6. What's New", "  0. Back",
      ])
  }

  @Test func aPurchaseCanBeCompleted() {
    _ = answer("1", "4", "1", "ada@example.com")
    #expect(dialogue.isSecret)
    let receipt = answer("correct horse", "1", "424242", "1", "1")
    #expect(receipt.prefix(5) == ["Paying…", "", "Receipt", "✓ Paid", "Order 1004"])
  }

  @Test func aFieldThatIsChosenTakesANumberAsText() {
    let confirmation = answer("/go feedback", "1", "2", "4", "5")
    #expect(confirmation.prefix(4) == ["", "Confirm Feedback", "2", "Rating: Poor"])
    #expect(answer("1").contains("Thank You"))
  }

  @Test func aWrongAnswerChangesNothing() {
    #expect(answer("9").first?.hasPrefix("That is not a choice") == true)
    #expect(answer("/go \u{1b}[2J").allSatisfy { !$0.contains("\u{1b}") })
    #expect(app.stack == ["Menu"] && !dialogue.hasQuit)
  }
}
