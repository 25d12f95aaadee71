import CoordinatorKit
import Testing

struct OutcomeTests {
  @Test func onlyAFinishedOutcomeHasAValue() {
    #expect(Outcome.finished(7).value == 7)
    #expect(Outcome<Int>.cancelled.value == nil)
  }
}
