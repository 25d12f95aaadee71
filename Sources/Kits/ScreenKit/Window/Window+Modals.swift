extension Window {
  /// The modals that show, lowest first.
  package var modals: [ViewController] { allModals.filter(isInSelectedTab) }

  /// Closes every modal and alert that shows.
  public func dismissModals() {
    for modal in modals.reversed() { dismiss(modal, at: nil) }
  }

  /// Shows a modal that belongs to no screen, over whatever else shows.
  package func presentOverAll(_ modal: ViewController) {
    guard let rootViewController else { return }
    present(modal, over: rootViewController, animated: true, at: nil)
  }

  package func present(
    _ modal: ViewController, over presenter: ViewController, animated: Bool, at site: CallSite?
  ) {
    guard presenter.isPlaced else {
      return record(
        .ignored, "present \(modal.displayName) over \(presenter.displayName), which has gone")
    }
    guard !modal.isInUse else { return reportAlreadyPlaced(modal, at: site) }
    modal.presenter = presenter
    allModals.append(modal)
    modal.place(in: self)
    record(.present, "present \(modal.displayName)", at: site)
    guard isInSelectedTab(modal) else { return }
    pending.order = .modal
    if animated { animate(.present) }
  }

  package func dismiss(_ modal: ViewController, at site: CallSite?) {
    guard let index = allModals.firstIndex(where: { $0 === modal }) else { return }
    allModals.remove(at: index)
    record(.dismiss, "dismiss \(modal.displayName)", at: site)
    modal.unplace()
    modal.presenter = nil
    pending.order = .modal
    pending.isAnimated = true
  }

  func dismiss(from screen: ViewController, at site: CallSite) {
    guard screen.isPlaced else {
      return record(.ignored, "dismiss from \(screen.displayName), which has gone")
    }
    let presented = allModals.last { $0.presenter === screen || $0.presenter?.parent === screen }
    dismiss(presented ?? screen.layer, at: site)
  }

  func isInSelectedTab(_ screen: ViewController) -> Bool {
    if let tabs = screen.parent as? TabBarController, tabs.selectedViewController !== screen {
      return false
    }
    return (screen.parent ?? screen.presenter).map(isInSelectedTab) ?? true
  }
}
