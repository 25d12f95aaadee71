import Platform
import TestSupport
import Testing

extension RealBinary {
  struct LongRuns {
    private let scratch: Scratch

    init() throws { scratch = try Scratch() }

    @Test(arguments: ["play", "talk"]) func ctrlCEndsWhatIsHidden(command: String) async throws {
      let tape = try scratch.write("a.tape", "Caption 'a' Sleep .01 Hide Ctrl+N 9999999 Show")
      let terminal = try PseudoTerminal(usher, command, tape)
      try await terminal.expect("subscription")
      if command == "talk" { terminal.send(" ") }
      try await Task.sleep(for: .milliseconds(200))
      terminal.send("\u{3}")
      #expect(try await terminal.status() == 0)
    }

    @Test func ctrlCInPlainModeStopsAShellsLoop() async throws {
      let loop = "for i in 1 2; do \(quotedUsher) --plain; echo went on; done"
      let terminal = try PseudoTerminal("bash", "-c", loop)
      try await terminal.expect("> ")
      terminal.send("\u{3}")
      #expect(try await terminal.status() == 128 + SIGINT)
      #expect(!terminal.output.contains("went on"))
    }

    @Test func ctrlCEndsATestWithWhatItHasSoFar() async throws {
      try scratch.write("a.tape", "Expect Stack 'Home'")
      try scratch.write("b.tape", "Ctrl+N 9999999 Expect Leaks 0")
      let report = scratch.path("results.xml")
      let terminal = try PseudoTerminal(usher, "test", scratch.folder, "--junit", report)
      try await terminal.expect("1 of 2 tapes done")
      terminal.send("\u{3}")
      #expect(try await terminal.status() == 128 + SIGINT)
      #expect(terminal.output.contains("1 passed, 0 failed, 1 not finished"))
      #expect(!FileManager.default.fileExists(atPath: report))
    }

    @Test func aWatchedFolderIsTestedAtEachSave() async throws {
      try scratch.write("tapes/a.tape", "Source ../_b.tape")
      let terminal = try PseudoTerminal(usher, "test", scratch.path("tapes"), "--watch")
      try await terminal.expect("0 passed, 1 failed")
      try scratch.write("_b.tape", "Expect Stack 'Home'")
      try await terminal.expect("1 passed, 0 failed")
      try scratch.write("tapes/new.tape", "Expect Stack 'Buy'")
      try await terminal.expect("1 passed, 1 failed")
      try scratch.write("tapes/new.tape", "Enter Expect Stack 'Home' 'Buy'")
      try await terminal.expect("2 passed, 0 failed")
      terminal.send("\u{3}")
      #expect(try await terminal.status() == 128 + SIGINT)
    }

    @Test func aCastIsWrittenAsItIsMade() async throws {
      let tape = try scratch.write("a.tape", "Ctrl+N 9999999")
      let start = try await shell("\(quotedUsher) dump \(tape) --format cast | head -c 13")
      #expect(start == #"{"version": 2"#)
    }

    @Test func sourceFallsBackOnTheWorkingFolder() async throws {
      try scratch.write("tapes/a.tape", "Source tapes/_b.tape\nSource _c.tape")
      try scratch.write("tapes/_b.tape", "Enter")
      try scratch.write("tapes/_c.tape", "Expect Stack 'Home' 'Buy'")
      try scratch.write("_c.tape", "Expect 'the one beside the tape comes first'")
      let said = try await shell("cd \(scratch.folder) && \(quotedUsher) test tapes")
      #expect(said.hasSuffix("1 passed, 0 failed\n"))
    }
  }
}
