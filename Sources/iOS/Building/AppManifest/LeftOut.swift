/// What the rewriter is asked to take out of a module. It answers with a `LeaveOutAnswer`.
package struct LeaveOutRequest: Codable, Sendable {
  package let sources: [SourceText]
  package let errors: [CompilerError]
  /// What has gone already.
  package let omissions: [Omission]

  package init(sources: [SourceText], errors: [CompilerError], omissions: [Omission]) {
    self.omissions = omissions
    self.sources = sources
    self.errors = errors
  }
}

package struct LeaveOutAnswer: Codable, Sendable {
  /// Every line keeps its number.
  package var sources: [SourceText] = []
  package var omissions: [Omission] = []

  package init() {}
}

/// Something that running a piece of code does.
package enum Effect: Codable, Hashable, Sendable {
  /// It calls the function or the closure of this name, or uses the property.
  case runs(String)
  /// The variable, or the function's result, has another value.
  case changes(String)
  /// The property lets go of what it held, or a method such as `invalidate` does.
  case releases(String)
  /// The property is given another object.
  case replaces(String)
}

/// A part of a statement, a statement, a member or a file that `--leave-out` has built the app without.
package struct Omission: Codable, Sendable {
  package var file: String
  package var lines: ClosedRange<Int>
  /// The type that it was in.
  package var owner: String?
  /// Nil if it could have done anything.
  package var effects: Set<Effect>?
  /// Whether it is or is in a closure that captures an object's `self`.
  package var capturesSelf: Bool = false

  package init(file: String, lines: ClosedRange<Int>, effects: Set<Effect>?) {
    self.file = file
    self.lines = lines
    self.effects = effects
  }

  package var place: String { "\(file):\(lines.lowerBound)" }
}

/// All that an app was built without.
package struct LeftOut: Codable, Sendable {
  package var omissions: [Omission] = []
  /// The modules and the names that were missing.
  package var wanted: [String] = []
  /// How many lines the app has.
  package var lineCount: Int = 0
  /// For each way of letting go, the nearest omission that could have led to it.
  package var releases: [Effect: String] = [:]

  package init() {}

  package mutating func add(_ other: LeftOut) {
    omissions += other.omissions
    wanted += other.wanted.filter { !wanted.contains($0) }
    lineCount += other.lineCount
  }

  /// Works out `releases`. Each omission then keeps one effect, if any of its own touches the app.
  package mutating func follow(_ consequences: [Effect: Set<Effect>]) {
    var seen: Set<Effect> = []
    var waiting = ArraySlice(omissions.map { (effects: $0.effects ?? [], place: $0.place) })
    while let (effects, place) = waiting.popFirst() {
      let new = effects.filter { seen.insert($0).inserted }
      for effect in new {
        switch effect {
        case .releases, .replaces: releases[effect] = place
        case .runs, .changes: break
        }
      }
      if !new.isEmpty { waiting.append((Set(new.flatMap { consequences[$0] ?? [] }), place)) }
    }
    for index in omissions.indices {
      let touching = omissions[index].effects?.filter { effect in
        if case .changes = effect { true } else { consequences[effect] != nil }
      }
      omissions[index].effects = touching.map { Set($0.prefix(1)) }
    }
  }
}
