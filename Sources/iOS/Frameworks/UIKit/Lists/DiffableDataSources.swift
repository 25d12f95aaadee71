import AppKernel

public struct NSDiffableDataSourceSnapshot<
  SectionIdentifierType: Hashable, ItemIdentifierType: Hashable
> {
  public private(set) var sectionIdentifiers: [SectionIdentifierType] = []

  private var items: [SectionIdentifierType: [ItemIdentifierType]] = [:]

  public init() {}

  public var numberOfSections: Int { sectionIdentifiers.count }
  public var numberOfItems: Int { itemIdentifiers.count }
  public var itemIdentifiers: [ItemIdentifierType] {
    sectionIdentifiers.flatMap(itemIdentifiers(inSection:))
  }

  public func itemIdentifiers(inSection section: SectionIdentifierType) -> [ItemIdentifierType] {
    items[section] ?? []
  }

  public mutating func appendSections(_ sections: [SectionIdentifierType]) {
    sectionIdentifiers += sections
  }

  public mutating func appendItems(
    _ new: [ItemIdentifierType], toSection section: SectionIdentifierType? = nil
  ) {
    if Set(new).count < new.count {
      reportMisuseFromAnyThread(
        "a snapshot is given the same item twice, so iOS would crash: make its identifiers unique")
    }
    if let section = section ?? sectionIdentifiers.last { items[section, default: []] += new }
  }

  public mutating func deleteItems(_ gone: [ItemIdentifierType]) {
    items = items.mapValues { $0.filter { !gone.contains($0) } }
  }

  public mutating func deleteAllItems() { self = Self() }

  // Applying a snapshot reloads every item.
  public mutating func reloadItems(_ items: [ItemIdentifierType]) {}
  public mutating func reconfigureItems(_ items: [ItemIdentifierType]) {}
  public mutating func reloadSections(_ sections: [SectionIdentifierType]) {}
}

/// What the two diffable data sources have in common.
@preconcurrency @MainActor
open class UIDiffableDataSource<SectionIdentifierType: Hashable, ItemIdentifierType: Hashable>:
  NSObject
{
  public typealias Snapshot = NSDiffableDataSourceSnapshot<
    SectionIdentifierType, ItemIdentifierType
  >

  private var current: Snapshot = Snapshot()
  private let reload: () -> Void

  init(reload: @escaping () -> Void) { self.reload = reload }

  open func snapshot() -> Snapshot { current }

  open func apply(
    _ snapshot: Snapshot, animatingDifferences: Bool = true, completion: (() -> Void)? = nil
  ) {
    current = snapshot
    // A snapshot may be applied from any one queue.
    let wasStandingIn = MainThread.isStandingInForAnother
    MainThread.isStandingInForAnother = false
    Scheduler.onMainActor { [self] in reload() }
    MainThread.isStandingInForAnother = wasStandingIn
    afterTransition { completion?() }
  }

  open func sectionIdentifier(for index: Int) -> SectionIdentifierType? {
    current.sectionIdentifiers.indices.contains(index) ? current.sectionIdentifiers[index] : nil
  }

  open func itemIdentifier(for indexPath: IndexPath) -> ItemIdentifierType? {
    items(in: indexPath.section).dropFirst(max(0, indexPath.row)).first
  }

  open func indexPath(for item: ItemIdentifierType) -> IndexPath? {
    current.sectionIdentifiers.indices.lazy.compactMap { section in
      self.items(in: section).firstIndex(of: item).map { IndexPath(row: $0, section: section) }
    }.first
  }

  func items(in section: Int) -> [ItemIdentifierType] {
    sectionIdentifier(for: section).map(current.itemIdentifiers(inSection:)) ?? []
  }
}

@preconcurrency @MainActor
open class UITableViewDiffableDataSource<
  SectionIdentifierType: Hashable, ItemIdentifierType: Hashable
>: UIDiffableDataSource<SectionIdentifierType, ItemIdentifierType>, UITableViewDataSource {
  public typealias CellProvider = (UITableView, IndexPath, ItemIdentifierType) -> UITableViewCell?

  private let provider: CellProvider

  public init(tableView: UITableView, cellProvider: @escaping CellProvider) {
    provider = cellProvider
    super.init { [weak tableView] in tableView?.reloadData() }
    tableView.dataSource = self
  }

  open func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool { true }
  open func tableView(
    _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle,
    forRowAt indexPath: IndexPath
  ) {}
  open func numberOfSections(in tableView: UITableView) -> Int { snapshot().numberOfSections }

  open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
    items(in: section).count
  }

  open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath)
    -> UITableViewCell
  {
    itemIdentifier(for: indexPath).flatMap { provider(tableView, indexPath, $0) }
      ?? UITableViewCell()
  }

  open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
    nil
  }
  open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? {
    nil
  }
}

@preconcurrency @MainActor
open class UICollectionViewDiffableDataSource<
  SectionIdentifierType: Hashable, ItemIdentifierType: Hashable
>: UIDiffableDataSource<SectionIdentifierType, ItemIdentifierType>, UICollectionViewDataSource {
  public typealias CellProvider = (UICollectionView, IndexPath, ItemIdentifierType) ->
    UICollectionViewCell?

  private let provider: CellProvider

  public init(collectionView: UICollectionView, cellProvider: @escaping CellProvider) {
    provider = cellProvider
    super.init { [weak collectionView] in collectionView?.reloadData() }
    collectionView.dataSource = self
  }

  open func numberOfSections(in collectionView: UICollectionView) -> Int {
    snapshot().numberOfSections
  }

  open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int)
    -> Int
  { items(in: section).count }

  open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
    -> UICollectionViewCell
  {
    itemIdentifier(for: indexPath).flatMap { provider(collectionView, indexPath, $0) }
      ?? UICollectionViewCell()
  }

  open var supplementaryViewProvider:
    ((UICollectionView, String, IndexPath) -> UICollectionReusableView?)?

  open func collectionView(
    _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String,
    at indexPath: IndexPath
  ) -> UICollectionReusableView {
    supplementaryViewProvider?(collectionView, kind, indexPath) ?? UICollectionReusableView()
  }
}
