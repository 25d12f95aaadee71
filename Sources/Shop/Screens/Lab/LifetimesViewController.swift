import ScreenKit

/// Lists the ways to own a child coordinator.
package final class LifetimesViewController: ViewController, Storyboarded {
  package var ways: [ListView.Row] = []
  package var onSelect: ((Int) -> Void)?

  private let list = ListView()
  private let news = Label()

  package var outlets: [String: View] { ["list": list, "report": news] }

  package func report(_ text: String) { news.text = text }

  package override func viewDidLoad() {
    list.rowCount = ways.count
    list.row = { [ways] in ways[$0] }
    list.onSelect = { [weak self] in self?.onSelect?($0) }
  }
}
