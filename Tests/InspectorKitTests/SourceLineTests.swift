import PlaybackKit
import Testing

@testable import InspectorKit

struct SourceLineTests {
  @Test func keywordsTypesStringsAndCommentsGetTheirColours() {
    let spans = SourceLine(#"let a = Label("if // \" é") // Note"#).spans
    let coloured = spans.filter { $0.style != .plain }
    #expect(coloured.map(\.text) == ["let", "Label", #""if // \" é""#, "// Note"])
    #expect(coloured.map(\.style.color) == [.keyword, .accent, .literal, .muted])
  }

  @Test(arguments: [8, 20, 36]) func wrappingLosesNothingAndFits(width: Int) {
    let line = "    screen.onContinue = { [weak self] in self?.requireAccount() }  // 日本語 words"
    let rows = SourceLine(line).wrapped(to: width).map { $0.spans.map(\.text).joined() }
    #expect(rows.joined().filter { $0 != " " } == line.filter { $0 != " " })
    #expect(rows.allSatisfy { String($0.reversed().drop { $0 == " " }).width <= width })
  }
}
