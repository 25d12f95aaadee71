/// The line of an app's code that asked for a navigation.
package struct CallSite: Hashable, Sendable {
  /// As `#fileID` gives it: `Module/File.swift`.
  package let file: String
  package let line: Int

  package init(file: String, line: Int) {
    self.file = file
    self.line = line
  }
}

/// One line in the story of an app's navigation. It is only text, so it keeps nothing alive.
package struct TraceEvent: Equatable, Sendable {
  package enum Kind: Sendable {
    case start, push, pop, present, dismiss, replace, tab, route, hop
    case finished, cancelled, freed, ignored, leak, misuse
  }

  package let kind: Kind
  package let text: String
  package let site: CallSite?

  package init(_ kind: Kind, _ text: String, at site: CallSite? = nil) {
    self.kind = kind
    self.text = text
    self.site = site
  }
}

/// Watches a window's containers from outside, which leaves their delegates to the app.
@MainActor
package protocol WindowObserver: AnyObject {
  /// The names of those in charge of `screen`, outermost first.
  func breadcrumb(for screen: ViewController) -> String?
  func hasGone(_ responder: any Responder) -> Bool
  func record(_ event: TraceEvent)
  /// A screen joined the window, or changed its owner while there.
  func didPlace(_ screen: ViewController)
  func didRemove(_ screen: ViewController)
  /// The stacks are at rest, so whatever has no screen now can be ended.
  func endAbandonedFlows()
  /// The event is over, and everything that it removed has been released.
  func didSettle()
}
