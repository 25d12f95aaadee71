public enum UIBarStyle: Int, Sendable {
  case `default`, black
}

public enum UIBarPosition: Int, Sendable {
  case any, bottom, top, topAttached
}

public enum UIBarMetrics: Int, Sendable {
  case `default`, compact
}

@preconcurrency @MainActor
open class UIBarAppearance: NSObject {
  open var backgroundColor: UIColor?
  open var backgroundImage: UIImage?
  open var backgroundEffect: UIBlurEffect?
  open var shadowColor: UIColor?
  open var shadowImage: UIImage?

  open func configureWithDefaultBackground() {}
  open func configureWithOpaqueBackground() {}
  open func configureWithTransparentBackground() {}
}

@preconcurrency @MainActor
open class UIBarItemAppearance: NSObject {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var normal: UIBarItemAppearance { self }
  open var selected: UIBarItemAppearance { self }
  open var iconColor: UIColor?
}

public typealias UIBarButtonItemAppearance = UIBarItemAppearance
public typealias UITabBarItemAppearance = UIBarItemAppearance

@preconcurrency @MainActor
open class UINavigationBarAppearance: UIBarAppearance {
  open var titleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any] = [:]
  open var buttonAppearance: UIBarItemAppearance = UIBarItemAppearance()
  open var backButtonAppearance: UIBarItemAppearance = UIBarItemAppearance()
  open func setBackIndicatorImage(_ image: UIImage?, transitionMaskImage: UIImage?) {}
}

@preconcurrency @MainActor
open class UITabBarAppearance: UIBarAppearance {
  open var inlineLayoutAppearance: UIBarItemAppearance = UIBarItemAppearance()
  open var compactInlineLayoutAppearance: UIBarItemAppearance = UIBarItemAppearance()
  open var stackedLayoutAppearance: UIBarItemAppearance = UIBarItemAppearance()
}

@preconcurrency @MainActor
open class UIBarLooks: UIView {
  open var isTranslucent: Bool = true
  open var barStyle: UIBarStyle = .default
  open var shadowImage: UIImage?
  open var backgroundImage: UIImage?
  open var barTintColor: UIColor?
}

@preconcurrency @MainActor
open class UINavigationBarLooks: UIBarLooks {
  open var prefersLargeTitles: Bool = false
  open var backIndicatorImage: UIImage?
  open var backIndicatorTransitionMaskImage: UIImage?
  open var titleTextAttributes: [NSAttributedString.Key: Any]?
  open var largeTitleTextAttributes: [NSAttributedString.Key: Any]?
  open var standardAppearance: UINavigationBarAppearance = UINavigationBarAppearance()
  open var scrollEdgeAppearance: UINavigationBarAppearance?
  open var compactAppearance: UINavigationBarAppearance?
  open func setBackgroundImage(_ backgroundImage: UIImage?, for barMetrics: UIBarMetrics) {}
  open func setBackgroundImage(_ image: UIImage?, for: UIBarPosition, barMetrics: UIBarMetrics) {}
}

@preconcurrency @MainActor
open class UITabBarLooks: UIBarLooks {
  public enum ItemPositioning: Int, Sendable {
    case automatic, fill, centered
  }

  open var itemPositioning: ItemPositioning = .automatic
  open var itemWidth: CGFloat = 0
  open var itemSpacing: CGFloat = 0
  open var unselectedItemTintColor: UIColor?
  open var standardAppearance: UITabBarAppearance = UITabBarAppearance()
  open var scrollEdgeAppearance: UITabBarAppearance?
}
