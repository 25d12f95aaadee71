import TestSupport
import Testing

@testable import FileKit

struct TextFileTests {
  @Test(arguments: SavedForm.allCases)
  func howAFileWasSavedMakesNoDifference(form: SavedForm) throws {
    let text = "one\n日本 🙂\n"
    #expect(try TextFile(path: "a", contents: form.bytes(of: text)).text == text)
  }

  @Test(arguments: [
    ([0x61, 0x0a, 0x62, 0xe9] as [UInt8], "a:2:2: error: byte 0xe9 is not UTF-8"),
    ([0x61, 0x00, 0x62, 0x00], "a:1:2: error: this is not text: it has a NUL byte"),
    ([0xff, 0xfe, 0x61, 0x00, 0x62], "a: error: this is not text: it starts as UTF-16"),
  ])
  func bytesThatAreNotTextAreNamed(bytes: [UInt8], message: String) {
    let error = #expect(throws: Diagnostic.self) { try TextFile(path: "a", contents: bytes) }
    #expect(error?.description.hasPrefix(message) == true)
  }

  @Test func anEndlessFileIsRefusedAtItsLimit() {
    let limit = TextFile.Limit("tape", mebibytes: 1)
    let error = #expect(throws: Diagnostic.self) { try TextFile(path: "/dev/zero", limit: limit) }
    #expect(error?.message == "too large: the limit for a tape is 1 MiB")
  }

  @Test func aMessageCannotCommandATerminal() {
    let message = Diagnostic("bad \u{1b}[2J\u{9b}\u{202e}", file: "a\u{7}").description
    #expect(message == #"a\u{7}: error: bad \u{1b}[2J\u{9b}\u{202e}"#)
  }

  @Test func jsonStringsAreUnescaped() throws {
    let file = try TextFile(path: "a", text: #"{"a": ["\n\"\u00e9\ud83d\ude42", -12, true]}"#)
    let values = try #require(try JSON(file, depth: 3, tooDeep: "")["a"]?.elements)
    #expect(values[0].string == "\n\"é🙂")
    #expect(values[1].integer == -12)
    #expect(values[2].bool == true)
    #expect(values[2].path == "a[2]")
  }

  @Test(arguments: [
    ("", "a:1:1: error: invalid JSON: unexpected end of the file"),
    ("{\"a\": 1\n \"b\": 2}", #"a:2:2: error: invalid JSON: unexpected """"#),
    ("{\"a\": [true,\n  nope]}", #"a:2:3: error: invalid JSON: unexpected "n""#),
    ("{\"a\": \"é\\\"[,\n \"b\": 2}", "a:1:13: error: invalid JSON: unexpected end of the line"),
    ("{\"a\": [1}", #"a:1:9: error: invalid JSON: unexpected "}""#),
    ("{}\n// note", #"a:2:1: error: invalid JSON: unexpected "/""#),
    (#"{"a": [{"b": 1, "b": 2}]}"#, #"a: error: a[0]: the key "b" is given twice"#),
    (#"{"a": {"b": "\q"}}"#, "a: error: a.b: invalid JSON: a malformed number, text or key"),
    ("{\"a\": 1", "a:1:8: error: invalid JSON: unexpected end of the file"),
    ("[[[[1]]]]", "a: error: too deep"),
  ])
  func aMistakeInJSONHasItsPlace(text: String, message: String) {
    let error = #expect(throws: Diagnostic.self) {
      try JSON(TextFile(path: "a", text: text), depth: 3, tooDeep: "too deep")
    }
    #expect(error?.description == message)
  }
}
