// All in this folder compiles and has no effect. A class with a behaviour inherits its looks from one
// here, so that they can be stored and overridden and still stand apart.

@preconcurrency @MainActor
open class UIViewLooks: UIResponder {
  public enum ContentMode: Int, Sendable {
    case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
  }

  public struct AutoresizingMask: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let flexibleWidth: Self = Self(rawValue: 1 << 0)
    public static let flexibleHeight: Self = Self(rawValue: 1 << 1)
    public static let flexibleLeftMargin: Self = Self(rawValue: 1 << 2)
    public static let flexibleRightMargin: Self = Self(rawValue: 1 << 3)
    public static let flexibleTopMargin: Self = Self(rawValue: 1 << 4)
    public static let flexibleBottomMargin: Self = Self(rawValue: 1 << 5)
  }

  public nonisolated static let noIntrinsicMetric: CGFloat = -1
  public nonisolated static let layoutFittingCompressedSize: CGSize = .zero

  open class var layerClass: AnyClass { CALayer.self }
  public private(set) lazy var layer: CALayer =
    (Self.layerClass as? NSObject.Type)?.makeObject() as? CALayer ?? CALayer()
  open var backgroundColor: UIColor?
  open var tintColor: UIColor! = .systemBlue
  open var contentMode: ContentMode = .scaleToFill
  open var autoresizingMask: AutoresizingMask = []
  open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified
  open var transform: CGAffineTransform = .identity
  open var layoutMargins: UIEdgeInsets = .zero
  open var directionalLayoutMargins: NSDirectionalEdgeInsets = .zero
  open var semanticContentAttribute: UISemanticContentAttribute = .unspecified
  open var accessibilityHint: String?
  open var accessibilityValue: String?
  open var accessibilityTraits: UIAccessibilityTraits = []
  open var restorationIdentifier: String?
  open var clipsToBounds: Bool = false
  open var isExclusiveTouch: Bool = false
  open var translatesAutoresizingMaskIntoConstraints: Bool = true
  open var isOpaque: Bool = true
  open var isAccessibilityElement: Bool = false
  open var preservesSuperviewLayoutMargins: Bool = false
  open var intrinsicContentSize: CGSize { .zero }
  open var safeAreaInsets: UIEdgeInsets { .zero }
  open var safeAreaLayoutGuide: UILayoutGuide { UILayoutGuide() }
  open var layoutMarginsGuide: UILayoutGuide { UILayoutGuide() }
  open var readableContentGuide: UILayoutGuide { UILayoutGuide() }
  open var keyboardLayoutGuide: UILayoutGuide { UILayoutGuide() }
  public private(set) var constraints: [NSLayoutConstraint] = []

  open func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? { UIView() }
  open func bringSubviewToFront(_ view: UIView) {}
  open func sendSubviewToBack(_ view: UIView) {}
  open func layoutIfNeeded() {}
  open func sizeToFit() {}
  open func sizeThatFits(_ size: CGSize) -> CGSize { size }
  open func systemLayoutSizeFitting(_ size: CGSize) -> CGSize { size }
  open func setNeedsDisplay() {}
  open func draw(_ rect: CGRect) {}
  open func updateConstraints() {}
  open func setNeedsUpdateConstraints() {}
  open func invalidateIntrinsicContentSize() {}
  open func addConstraint(_ constraint: NSLayoutConstraint) { constraints.append(constraint) }
  open func addConstraints(_ constraints: [NSLayoutConstraint]) {}
  open func removeConstraint(_ constraint: NSLayoutConstraint) {}
  open func removeConstraints(_ constraints: [NSLayoutConstraint]) {}
  open func addLayoutGuide(_ guide: UILayoutGuide) {}
  open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
    .defaultLow
  }
  open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis)
    -> UILayoutPriority
  { .defaultHigh }
  open func setContentHuggingPriority(
    _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
  ) {}
  open func setContentCompressionResistancePriority(
    _ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis
  ) {}
  open var mask: UIView?
  open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }
  open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { point }
  open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { point }
  open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { rect }
  open func convert(_ rect: CGRect, from view: UIView?) -> CGRect { rect }
  open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}
  open func prepareForInterfaceBuilder() {}
}

@preconcurrency @MainActor
open class UIStackViewLooks: UIView {
  public enum Alignment: Int, Sendable {
    case fill, leading, firstBaseline, center, trailing, lastBaseline, top, bottom
  }

  public enum Distribution: Int, Sendable {
    case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
  }

  open var alignment: Alignment = .fill
  open var distribution: Distribution = .fill
  open var spacing: CGFloat = 0
  open var isLayoutMarginsRelativeArrangement: Bool = false
  open func setCustomSpacing(_ spacing: CGFloat, after view: UIView) {}
}

@preconcurrency @MainActor
open class UILabelLooks: UIView {
  open var numberOfLines: Int = 1
  open var font: UIFont! = .systemFont(ofSize: 17)
  open var textColor: UIColor! = .label
  open var lineBreakMode: NSLineBreakMode = .byTruncatingTail
  open var adjustsFontSizeToFitWidth: Bool = false
  open var adjustsFontForContentSizeCategory: Bool = false
  open var isEnabled: Bool = true
  open var minimumScaleFactor: CGFloat = 0
  open var preferredMaxLayoutWidth: CGFloat = 0
  open func drawText(in rect: CGRect) {}
}

@preconcurrency @MainActor
open class UIScrollViewLooks: UIView {
  public enum KeyboardDismissMode: Int, Sendable {
    case none, onDrag, interactive
  }

  public enum ContentInsetAdjustmentBehavior: Int, Sendable {
    case automatic, scrollableAxes, never, always
  }

  open var contentSize: CGSize = .zero
  open var contentOffset: CGPoint = .zero
  open var contentInset: UIEdgeInsets = .zero
  open var scrollIndicatorInsets: UIEdgeInsets = .zero
  open var keyboardDismissMode: KeyboardDismissMode = .none
  open var contentInsetAdjustmentBehavior: ContentInsetAdjustmentBehavior = .automatic
  open var contentLayoutGuide: UILayoutGuide { UILayoutGuide() }
  open var frameLayoutGuide: UILayoutGuide { UILayoutGuide() }
  open var isScrollEnabled: Bool = true
  open var isPagingEnabled: Bool = false
  open var bounces: Bool = true
  open var alwaysBounceVertical: Bool = false
  open var alwaysBounceHorizontal: Bool = false
  open var showsVerticalScrollIndicator: Bool = true
  open var showsHorizontalScrollIndicator: Bool = true
  open var minimumZoomScale: CGFloat = 0
  open var maximumZoomScale: CGFloat = 0
  open func setContentOffset(_ contentOffset: CGPoint, animated: Bool) {}
  open func scrollRectToVisible(_ rect: CGRect, animated: Bool) {}
}

@preconcurrency @MainActor
open class UIBlurEffect: NSObject {
  public enum Style: Int, Sendable {
    case extraLight, light, dark, regular, prominent, systemMaterial, systemThinMaterial,
      systemUltraThinMaterial, systemThickMaterial
  }

  public init(style: Style) {}
}

@preconcurrency @MainActor
open class UIVisualEffectView: UIView {
  public private(set) lazy var contentView: UIView = {
    let view = UIView()
    addSubview(view)
    return view
  }()
  open var effect: UIBlurEffect?

  public convenience init(effect: UIBlurEffect?) { self.init(frame: .zero) }
}

public protocol UIAppearance {}

extension UIView: UIAppearance {}

@MainActor
extension UIAppearance where Self: UIView {
  /// A view that is never shown, so what is set on it changes nothing.
  @preconcurrency public static func appearance() -> Self {
    unsafeDowncast(make(frame: .zero), to: Self.self)
  }

  @preconcurrency
  public static func appearance(whenContainedInInstancesOf containers: [AnyClass]) -> Self {
    appearance()
  }
}
