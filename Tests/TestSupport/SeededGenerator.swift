/// The same numbers for the same seed, so that a failure can be repeated.
package struct SeededGenerator: RandomNumberGenerator {
  private var state: UInt64

  package init(seed: UInt64) { state = seed }

  /// SplitMix64.
  package mutating func next() -> UInt64 {
    state &+= 0x9e37_79b9_7f4a_7c15
    var mixed = (state ^ (state >> 30)) &* 0xbf58_476d_1ce4_e5b9
    mixed = (mixed ^ (mixed >> 27)) &* 0x94d0_49bb_1331_11eb
    return mixed ^ (mixed >> 31)
  }

  package mutating func pick<Element>(_ elements: [Element]) -> Element {
    elements[Int.random(in: elements.indices, using: &self)]
  }

  /// The text with a few short stretches cut out, or replaced by one of `pieces`.
  package mutating func scramble(_ text: String, with pieces: [String]) -> String {
    var characters = Array(text)
    for _ in 0..<Int.random(in: 1...3, using: &self) {
      let start = Int.random(in: 0...characters.count, using: &self)
      let end = min(characters.count, start + Int.random(in: 0...4, using: &self))
      characters.replaceSubrange(start..<end, with: pick(pieces + [""]))
    }
    return String(characters)
  }
}
