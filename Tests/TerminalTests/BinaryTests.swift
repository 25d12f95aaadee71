import Platform
import TestSupport
import Testing

struct BinaryTests {
  @Test func theBinaryIsBuiltBeforeTheseTests() {
    #expect(access(projectRoot + "/.build/debug/usher", X_OK) == 0)
  }
}
