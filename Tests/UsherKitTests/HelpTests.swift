import ShopApp
import Testing

@testable import UsherKit

@MainActor
struct HelpTests {
  @Test func everyCommandHasAnExample() {
    let manual = Manual(app: .shop)
    for command in manual.namedCommands {
      #expect(manual.help(for: command).contains("Example:\n  usher \(command.name)"))
    }
  }
}
