import Platform
import TestSupport
import Testing

extension RealBinary {
  struct Files {
    private let scratch: Scratch

    init() throws {
      scratch = try Scratch()
      try scratch.write("a.tape", "Enter Expect 'Buy'")
    }

    @discardableResult
    private func run(_ script: String) async throws -> String {
      try await shell("cd \(scratch.folder); usher() { \(quotedUsher) \"$@\"; }; \(script)")
    }

    @Test(arguments: ["", "| cat"])
    func junitGoesToStandardOutput(pipe: String) async throws {
      // A link of the test's own, so that a fault cannot replace the system's.
      let printed = try await run("ln -s /dev/fd/1 out; usher test a.tape --junit out \(pipe)")
      #expect(printed.hasPrefix("ok   a.tape\n1 passed, 0 failed\n<?xml"))
      #expect(printed.contains(#"classname="usher""#))
    }

    @Test func aFailedWriteLeavesNothingBehind() async throws {
      let printed = try await run("(ulimit -f 0; usher test a.tape --state s --junit x 2>&1) | cat")
      #expect(printed.contains("s: error: cannot write the file: File too large"))
      #expect(try await run("ls -A") == "a.tape\n")
    }

    @Test func aStateFileIsPrivateUntilItsOwnerSaysOtherwise() async throws {
      #expect(try await run("usher --plain --state s >out; ls -l s").hasPrefix("-rw------- "))
      let listed = try await run("chmod 664 s; usher test a.tape --state s >out; ls -l s")
      #expect(listed.hasPrefix("-rw-rw-r-- "))
    }

    @Test(arguments: ["", "orders/1002", "--plain", "--plain --flow lab"])
    func aRunThatIsRefusedOrDoesNothingChangesNothing(words: String) async throws {
      let text =
        #"{"version": 1, "tab": "Orders", "orders": [{"number": 1002, "product": "yearly"}],"#
        + #" "places": {"Home": "usher://buy/yearly", "Orders": "usher://orders"}}"#
      try scratch.write("s", text)
      #expect(try await !run("usher --state s \(words)").contains("s: error"))
      #expect(try scratch.read("s") == text)
    }

    @Test(
      .enabled("It needs a mount namespace") { try await shell("unshare -rm echo yes") == "yes\n" })
    func aSystemWithNoLocalesIsNamedOnce() async throws {
      let script = "mount -t tmpfs none /usr/lib/locale; exec \(quotedUsher)"
      let terminal = try PseudoTerminal("unshare", "-rm", "sh", "-c", script)
      try await terminal.expect("quit")
      terminal.send("q")
      #expect(try await terminal.status() == 0)
      #expect(terminal.output.ranges(of: "no UTF-8 locale").count == 1)
    }
  }
}
