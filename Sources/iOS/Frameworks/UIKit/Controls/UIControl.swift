import AppKernel

/// One of the app's own kind is a button, named by its first label.
@preconcurrency @MainActor
open class UIControl: UIControlLooks {
  public struct Event: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let touchUpInside: Self = Self(rawValue: 1 << 0)
    public static let valueChanged: Self = Self(rawValue: 1 << 1)
    public static let primaryActionTriggered: Self = Self(rawValue: 1 << 2)
    public static let editingChanged: Self = Self(rawValue: 1 << 3)
    public static let editingDidEndOnExit: Self = Self(rawValue: 1 << 4)
    public static let editingDidBegin: Self = Self(rawValue: 1 << 5)
    public static let editingDidEnd: Self = Self(rawValue: 1 << 6)
    public static let touchDown: Self = Self(rawValue: 1 << 7)
    // A press here is never one of these.
    public static let touchUpOutside: Self = Self(rawValue: 1 << 8)
    public static let touchCancel: Self = Self(rawValue: 1 << 9)
    public static let touchDragEnter: Self = Self(rawValue: 1 << 10)
    public static let touchDragExit: Self = Self(rawValue: 1 << 11)
    public static let touchDragInside: Self = Self(rawValue: 1 << 12)
    public static let touchDragOutside: Self = Self(rawValue: 1 << 13)
    public static let allEditingEvents: Self = Self(rawValue: 0b1111 << 3)
    public static let allEvents: Self = Self(rawValue: .max)
  }

  public struct State: OptionSet, Hashable, Sendable {
    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }

    public static let normal: Self = []
    public static let highlighted: Self = Self(rawValue: 1 << 0)
    public static let disabled: Self = Self(rawValue: 1 << 1)
    public static let selected: Self = Self(rawValue: 1 << 2)
    public static let focused: Self = Self(rawValue: 1 << 3)
  }

  open var isEnabled: Bool = true { didSet { updateHostedView() } }
  open var isSelected: Bool = false

  open var state: State { !isEnabled ? .disabled : isSelected ? .selected : .normal }

  private var actions: [(action: UIAction, events: Event)] = []

  public convenience init(frame: CGRect, primaryAction: UIAction?) {
    self.init(frame: frame)
    if let primaryAction { addAction(primaryAction, for: .primaryActionTriggered) }
  }

  open func addAction(_ action: UIAction, for controlEvents: Event) {
    actions.append((action, controlEvents))
    updateHostedView()
  }

  open func removeAction(_ action: UIAction, for controlEvents: Event) {
    actions = actions.map { ($0, $0 === action ? $1.subtracting(controlEvents) : $1) }.filter {
      !$1.isEmpty
    }
  }

  open func addTarget(_ target: Any?, action: Selector, for controlEvents: Event) {
    removeTarget(target, action: action, for: controlEvents)
    if let action = UIAction(target: target, action: action) {
      addAction(action, for: controlEvents)
    }
  }

  open func removeTarget(_ target: Any?, action: Selector?, for controlEvents: Event) {
    for (added, _) in actions where added.sends(action, to: target) {
      removeAction(added, for: controlEvents)
    }
  }

  open func sendActions(for controlEvents: Event) {
    for (action, events) in actions where !events.isDisjoint(with: controlEvents) {
      action.perform(from: self)
    }
  }

  override var label: String {
    accessibilityLabel ?? actions.map(\.action.title).first { !$0.isEmpty } ?? super.texts.first
      ?? accessibilityIdentifier ?? ""
  }

  override var texts: [String] { [] }
  override var controls: [View] { displayedViews }
  override var isTappable: Bool { isEnabled && !actions.isEmpty || super.isTappable }

  override func tap() {
    sendActions(for: .touchDown)
    sendActions(for: [.touchUpInside, .primaryActionTriggered])
    super.tap()
  }
}
