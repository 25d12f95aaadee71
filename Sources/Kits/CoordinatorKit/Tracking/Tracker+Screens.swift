import ScreenKit

extension Tracker {
  package func owner(of screen: ViewController) -> Node? { placed[ObjectIdentifier(screen)]?.owner }

  package func breadcrumb(for screen: ViewController) -> String? {
    guard let owner = owner(of: screen) else { return nil }
    var text: String?
    // The nearest few are all that fit on a line.
    for node in owner.lineage.prefix(16) where node !== root || text == nil {
      let name = node.coordinator == nil ? "\(node.shortName) (freed)" : node.shortName
      text = text.map { name + " › " + $0 } ?? name
    }
    return text
  }

  package func didPlace(_ screen: ViewController) {
    let owner = ownerNode(of: screen)
    let record = placed[ObjectIdentifier(screen)] ?? returningOrNewRecord(for: screen)
    placed[ObjectIdentifier(screen)] = record
    record.owner?.placedScreens -= 1
    record.owner = owner
    owner?.placedScreens += 1
    window?.setNeedsSettling()
  }

  package func didRemove(_ screen: ViewController) {
    guard let record = placed.removeValue(forKey: ObjectIdentifier(screen)) else { return }
    record.owner?.placedScreens -= 1
    departed.append(record)
  }

  private func ownerNode(of screen: ViewController) -> Node? {
    guard let responder = screen.owner,
      let node = knownNode(for: responder) ?? (responder as? any Coordinator).map(node(for:))
    else { return nil }
    introduce(
      node,
      over: screen.navigationController?.viewControllers.last { $0.owner !== responder }
        ?? screen.presenter)
    return node
  }

  private func returningOrNewRecord(for screen: ViewController) -> ScreenRecord {
    if let position = departed.lastIndex(where: { $0.screen === screen }) {
      departed[position].owner = nil
      return departed.remove(at: position)
    }
    return ScreenRecord(screen, serial: nextSerial())
  }
}
