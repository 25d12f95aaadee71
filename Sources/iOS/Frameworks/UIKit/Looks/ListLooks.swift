@preconcurrency @MainActor
open class UITableViewLooks: UIScrollView {
  public enum RowAnimation: Int, Sendable {
    case fade, right, left, top, bottom, none, middle, automatic
  }

  public enum ScrollPosition: Int, Sendable {
    case none, top, middle, bottom
  }

  public nonisolated static let automaticDimension: CGFloat = -1

  open var separatorStyle: UITableViewCell.SeparatorStyle = .singleLine
  open var separatorInset: UIEdgeInsets = .zero
  open var separatorColor: UIColor?
  open var rowHeight: CGFloat = 0
  open var estimatedRowHeight: CGFloat = 0
  open var sectionHeaderHeight: CGFloat = 0
  open var sectionFooterHeight: CGFloat = 0
  open var estimatedSectionHeaderHeight: CGFloat = 0
  open var sectionHeaderTopPadding: CGFloat = 0
  open var isEditing: Bool = false
  open func setEditing(_ editing: Bool, animated: Bool) {}

}

@preconcurrency @MainActor
open class UITableViewControllerLooks: UIViewController {
  open func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
    44
  }
  open func tableView(_ tableView: UITableView, estimatedHeightForRowAt indexPath: IndexPath)
    -> CGFloat
  { 44 }
  open func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat {
    0
  }
  open func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat {
    0
  }
  open func tableView(
    _ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int
  ) {}

  open func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool { false }
}

@preconcurrency @MainActor
open class UIListItemViewLooks: UIView {
  public enum SelectionStyle: Int, Sendable {
    case none, blue, gray, `default`
  }

  open var selectionStyle: SelectionStyle = .default
  open var separatorInset: UIEdgeInsets = .zero
  open var backgroundView: UIView?
  open var selectedBackgroundView: UIView?
  open var isHighlighted: Bool = false
  open func setHighlighted(_ highlighted: Bool, animated: Bool) {}
}

extension UITableViewCell {
  public enum SeparatorStyle: Int, Sendable {
    case none, singleLine
  }

  public enum EditingStyle: Int, Sendable {
    case none, delete, insert
  }
}

extension UIListContentConfiguration {
  public struct TextProperties {
    public var font: UIFont = UIFont()
    public var color: UIColor = .label
    public var numberOfLines: Int = 0
  }

  public struct ImageProperties {
    public var maximumSize: CGSize = .zero
    public var tintColor: UIColor?
    public var cornerRadius: CGFloat = 0
  }
}

@preconcurrency @MainActor
open class UICollectionViewLooks: UIScrollView {
  public enum ScrollDirection: Int, Sendable {
    case vertical, horizontal
  }

  public struct ScrollPosition: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let top: Self = Self(rawValue: 1 << 0)
    public static let centeredVertically: Self = Self(rawValue: 1 << 1)
    public static let bottom: Self = Self(rawValue: 1 << 2)
    public static let left: Self = Self(rawValue: 1 << 3)
    public static let centeredHorizontally: Self = Self(rawValue: 1 << 4)
    public static let right: Self = Self(rawValue: 1 << 5)
  }

  open var collectionViewLayout: UICollectionViewLayout = UICollectionViewFlowLayout()
  open func setCollectionViewLayout(_ layout: UICollectionViewLayout, animated: Bool) {
    collectionViewLayout = layout
  }

}

@preconcurrency @MainActor
public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {}

@preconcurrency @MainActor
open class UICollectionViewLayout: NSObject {
  open func invalidateLayout() {}
  open func prepare() {}
}

@preconcurrency @MainActor
open class UICollectionViewFlowLayout: UICollectionViewLayout {
  public enum ScrollDirection: Int, Sendable {
    case vertical, horizontal
  }

  public nonisolated static let automaticSize: CGSize = .zero

  open var scrollDirection: ScrollDirection = .vertical
  open var itemSize: CGSize = .zero
  open var estimatedItemSize: CGSize = .zero
  open var headerReferenceSize: CGSize = .zero
  open var sectionInset: UIEdgeInsets = .zero
  open var minimumLineSpacing: CGFloat = 0
  open var minimumInteritemSpacing: CGFloat = 0
}

@preconcurrency @MainActor
open class UICollectionViewCompositionalLayout: UICollectionViewLayout {
  private var sectionProvider:
    ((Int, any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?)?
  var list: UICollectionLayoutListConfiguration?

  public init(section: NSCollectionLayoutSection) {}
  public init(
    sectionProvider:
      @escaping (Int, any NSCollectionLayoutEnvironment) -> NSCollectionLayoutSection?
  ) { self.sectionProvider = sectionProvider }

  public static func list(using configuration: UICollectionLayoutListConfiguration)
    -> UICollectionViewCompositionalLayout
  {
    let layout = UICollectionViewCompositionalLayout { _, _ in nil }
    layout.list = configuration
    return layout
  }
}

@preconcurrency @MainActor
public protocol NSCollectionLayoutEnvironment {}

public struct UICollectionLayoutListConfiguration {
  public enum Appearance: Int, Sendable {
    case plain, grouped, insetGrouped, sidebar
  }

  public var showsSeparators: Bool = true
  public var leadingSwipeActionsConfigurationProvider:
    ((IndexPath) -> UISwipeActionsConfiguration?)?
  public var trailingSwipeActionsConfigurationProvider:
    ((IndexPath) -> UISwipeActionsConfiguration?)?

  public init(appearance: Appearance) {}
}

public struct NSCollectionLayoutDimension: Sendable {
  public static func fractionalWidth(_ value: CGFloat) -> Self { Self() }
  public static func fractionalHeight(_ value: CGFloat) -> Self { Self() }
  public static func absolute(_ value: CGFloat) -> Self { Self() }
  public static func estimated(_ value: CGFloat) -> Self { Self() }
}

public struct NSCollectionLayoutSpacing: Sendable {
  public static func fixed(_ value: CGFloat) -> Self { Self() }
  public static func flexible(_ value: CGFloat) -> Self { Self() }
}

@preconcurrency @MainActor
open class NSCollectionLayoutSize: NSObject {
  public init(
    widthDimension: NSCollectionLayoutDimension, heightDimension: NSCollectionLayoutDimension
  ) {}
}

@preconcurrency @MainActor
open class NSCollectionLayoutItem: NSObject {
  open var contentInsets: NSDirectionalEdgeInsets = .zero

  public init(layoutSize: NSCollectionLayoutSize) {}
}

public enum NSRectAlignment: Int, Sendable {
  case none, top, topLeading, leading, bottomLeading, bottom, bottomTrailing, trailing, topTrailing
}

@preconcurrency @MainActor
open class NSCollectionLayoutBoundarySupplementaryItem: NSCollectionLayoutItem {
  open var pinToVisibleBounds: Bool = false

  public convenience init(
    layoutSize: NSCollectionLayoutSize, elementKind: String, alignment: NSRectAlignment
  ) { self.init(layoutSize: layoutSize) }
}

@preconcurrency @MainActor
open class NSCollectionLayoutGroup: NSCollectionLayoutItem {
  open var interItemSpacing: NSCollectionLayoutSpacing?

  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]
  ) -> NSCollectionLayoutGroup { .init(layoutSize: layoutSize) }
  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { .init(layoutSize: layoutSize) }
  public static func horizontal(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { .init(layoutSize: layoutSize) }
  public static func vertical(
    layoutSize: NSCollectionLayoutSize, subitems: [NSCollectionLayoutItem]
  ) -> NSCollectionLayoutGroup { .init(layoutSize: layoutSize) }
  public static func vertical(
    layoutSize: NSCollectionLayoutSize, subitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { .init(layoutSize: layoutSize) }
  public static func vertical(
    layoutSize: NSCollectionLayoutSize, repeatingSubitem: NSCollectionLayoutItem, count: Int
  ) -> NSCollectionLayoutGroup { .init(layoutSize: layoutSize) }
}

@preconcurrency @MainActor
open class NSCollectionLayoutSection: NSObject {
  public enum ScrollingBehavior: Int, Sendable {
    case none, continuous, continuousGroupLeadingBoundary, paging, groupPaging, groupPagingCentered
  }

  open var contentInsets: NSDirectionalEdgeInsets = .zero
  open var orthogonalScrollingBehavior: ScrollingBehavior = .none
  open var interGroupSpacing: CGFloat = 0
  open var boundarySupplementaryItems: [NSCollectionLayoutBoundarySupplementaryItem] = []

  public init(group: NSCollectionLayoutGroup) {}
}

public struct UIBackgroundConfiguration {
  public var backgroundColor: UIColor?
  public var cornerRadius: CGFloat = 0

  public static func clear() -> Self { Self() }
  public static func listCell() -> Self { Self() }
  public static func listPlainCell() -> Self { Self() }
  public static func listGroupedCell() -> Self { Self() }
}
