import Platform
import ScreenKit
import Testing

struct ThemeTests {
  /// WCAG 2's ratio, of two palette numbers.
  private func contrast(_ first: Int, _ second: Int) -> Double {
    let lights = [first, second].map { number in
      let value = Int(Theme.hex(number).dropFirst(), radix: 16) ?? 0
      return zip([16, 8, 0], [0.2126, 0.7152, 0.0722]).reduce(0.05) { sum, part in
        let level = Double(value >> part.0 & 0xff) / 255
        return sum + part.1 * (level <= 0.04045 ? level / 12.92 : pow((level + 0.055) / 1.055, 2.4))
      }
    }
    return max(lights[0] / lights[1], lights[1] / lights[0])
  }

  @Test func paletteNumbersAreXterms() {
    #expect([16, 75, 231, 234].map(Theme.hex) == ["#000000", "#5fafff", "#ffffff", "#1c1c1c"])
    #expect(abs(contrast(16, 231) - 21) < 0.001)
  }

  @Test(arguments: [Theme.dark, .light], Color.allCases)
  func aThemeIsLegibleOnItsOwnBackground(theme: Theme, color: Color) throws {
    #expect(
      contrast(try #require(theme[color]), try #require(theme.background))
        >= (theme == .dark ? 6.3 : 5.7))
  }

  @Test func theMidTonesAreLegibleOnWhiteAndOnBlack() {
    for tone in Color.allCases.compactMap({ Theme.terminal[$0] }) {
      #expect(min(contrast(tone, 16), contrast(tone, 231)) >= 4.5)
      #expect(contrast(tone, 234) >= 3.6)
    }
  }
}
