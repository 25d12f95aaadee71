import ScreenKit
import Testing

@testable import CursesKit

struct InputDecoderTests {
  @Test func anArrowIsOneKey() {
    var decoder = InputDecoder()
    var events: [Event] = []
    decoder.feed("\u{1b}[A".utf8, into: &events)
    #expect(events == [.key(.up)])
  }
}
