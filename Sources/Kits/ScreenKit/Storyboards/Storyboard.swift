import FileKit

/// The layouts of an app's screens. It holds no segues: what comes next is a coordinator's choice.
@MainActor
public struct Storyboard {
  struct Scene {
    let identifier: String
    let title: String
    let views: [ViewDescription]
  }

  package static let limit: TextFile.Limit = TextFile.Limit("storyboard", mebibytes: 4)

  private var scenes: [Scene] = []

  package init() {}

  /// Reads a storyboard, and checks it against the screens that will be made from it.
  package init(_ file: TextFile, screens: [any Storyboarded.Type]) throws {
    var reader = StoryboardReader(file: file)
    scenes = try reader.scenes(for: screens)
  }

  package func title(of identifier: String) -> String? { scene(identifier)?.title }

  func layOut(_ screen: some Storyboarded, identifier: String) {
    guard let scene = scene(identifier) else {
      let advice = "Add a scene for it, and list it among the app's screens."
      screen.title = identifier
      screen.view.arrangedSubviews = [
        Label("The storyboard has no scene \(identifier.quoted). \(advice)", role: .error)
      ]
      return
    }
    let outlets = screen.outlets
    screen.title = scene.title
    screen.view.arrangedSubviews = scene.views.map { $0.makeView(outlets: outlets) }
  }

  private func scene(_ identifier: String) -> Scene? {
    scenes.first { $0.identifier == identifier }
  }
}
