/// A screen. It shows things and reports what the user did, and leaves what comes next to others.
@MainActor
open class ViewController: Responder {
  /// The name in the navigation bar, and in tapes.
  public var title: String = ""
  /// The screen's content.
  public let view: StackView = StackView()
  /// The link that leads here, if there is one.
  public var link: String?
  /// Asked before Esc closes the modal that this screen is at the root of. False keeps it open.
  public var shouldDismiss: (() -> Bool)?
  /// The coordinator in charge, which is also the next responder. `push` sets it.
  public weak var owner: (any Responder)? {
    didSet { if isPlaced { window?.didPlace(self) } }
  }
  /// The control that has the focus until the user moves it. With none, the first one does.
  public weak var preferredControl: Control?
  /// The window that it is in, or was last in.
  public package(set) weak var window: Window?

  /// Whether it is on a stack, or in a modal, of its window.
  package private(set) var isPlaced: Bool = false
  package internal(set) weak var parent: ViewController?
  package internal(set) weak var presenter: ViewController?
  /// The width of the box of a modal that floats over its presenter, and does not cover it.
  package var floatingWidth: Int?
  /// A chance to take a key before the focused control does.
  package var intercept: ((Key) -> Bool)?
  weak var chosenControl: Control?
  /// Rows that the user has scrolled, beyond what it takes to show the focus.
  var scrollNudge: Int = 0
  private var isViewLoaded: Bool = false

  /// Creates an empty screen.
  public init() { view.rootScreen = self }

  /// Creates a screen from its views, with no storyboard and no subclass.
  public convenience init(title: String, views: [View]) {
    self.init()
    self.title = title
    view.arrangedSubviews = views
  }

  /// Called once, before the screen first appears.
  open func viewDidLoad() {}
  /// Called before the screen shows.
  open func viewWillAppear(_ animated: Bool) {}
  /// Called once the screen shows.
  open func viewDidAppear(_ animated: Bool) {}
  /// Called before the screen is covered or removed.
  open func viewWillDisappear(_ animated: Bool) {}
  /// Called once the screen is covered or removed.
  open func viewDidDisappear(_ animated: Bool) {}
  /// Called after each event while the screen shows, to bring its views up to date.
  open func updateProperties() {}

  /// The owner, or else the container.
  public var next: (any Responder)? { owner ?? parent ?? presenter }

  /// The stack that the screen is on.
  public var navigationController: NavigationController? { parent as? NavigationController }

  /// The control that keys go to.
  package var focusedControl: Control? {
    get {
      if let chosenControl, canFocus(chosenControl) { return chosenControl }
      if let preferredControl, canFocus(preferredControl) { return preferredControl }
      return controls.first
    }
    set {
      chosenControl = newValue
      scrollNudge = 0
    }
  }

  /// Runs `action` after `delay`, unless the screen has been removed by then.
  public func after(_ delay: Duration, perform action: @escaping @MainActor () -> Void) {
    window?.clock.after(delay) { [weak self, weak window, title] in
      guard self?.isPlaced == true else {
        window?.record(.ignored, "late reply to \(title), which has gone")
        return
      }
      action()
    }
  }

  /// Shows `modal` over this screen. From a tab that is not showing, it waits for that tab.
  public func present(
    _ modal: ViewController, animated: Bool = true, file: String = #fileID, line: Int = #line
  ) {
    window?.present(modal, over: self, animated: animated, at: CallSite(file: file, line: line))
  }

  /// Closes what this screen has presented, or else the modal that it is in.
  public func dismiss(animated: Bool = true, file: String = #fileID, line: Int = #line) {
    window?.dismiss(from: self, at: CallSite(file: file, line: line))
  }

  // MARK: What containers override

  package var isContainer: Bool { false }
  package var children: [ViewController] { [] }
  /// The screens inside that show, from left to right.
  package var visibleScreens: [ViewController] { [self] }
  /// The screen inside that keys go to.
  package var activeScreen: ViewController? { self }

  // MARK: Content

  package var leaves: [View] {
    var leaves: [View] = []
    leaves.reserveCapacity(8)
    view.collectLeaves(into: &leaves)
    return leaves
  }

  package var controls: [Control] {
    leaves.compactMap { ($0 as? Control).flatMap { $0.choiceCount > 0 ? $0 : nil } }
  }

  private func canFocus(_ control: Control) -> Bool {
    control.choiceCount > 0 && control.isShowing(in: view)
  }

  func loadViewIfNeeded() {
    guard !isViewLoaded else { return }
    isViewLoaded = true
    viewDidLoad()
  }

  // MARK: Placement

  /// The outermost container around this one: the window's root, or a modal.
  package var layer: ViewController { parent?.layer ?? self }

  var isInUse: Bool { isPlaced || parent != nil }

  /// The title, or a container's first one.
  package var displayName: String {
    title.isEmpty ? children.first?.displayName ?? typeName : title
  }

  func adopt(_ child: ViewController) {
    child.parent = self
    child.window = window ?? child.window
    if isPlaced, let window { child.place(in: window) }
  }

  func disown(_ child: ViewController) {
    child.parent = nil
    child.unplace()
  }

  func place(in window: Window) {
    self.window = window
    isPlaced = true
    window.didPlace(self)
    for child in children { child.place(in: window) }
  }

  func unplace() {
    guard isPlaced else { return }
    isPlaced = false
    window?.didRemove(self)
    for child in children { child.unplace() }
  }

  /// The screens that this container can take. One that is in use elsewhere stays where it is.
  func available(_ screens: [ViewController], at site: CallSite?) -> [ViewController] {
    var seen: Set<ObjectIdentifier> = [ObjectIdentifier(layer)]
    return screens.filter { screen in
      let isFree = screen.parent === self || !screen.isInUse
      if isFree, seen.insert(ObjectIdentifier(screen)).inserted { return true }
      window?.reportAlreadyPlaced(screen, at: site)
      return false
    }
  }

  /// Makes the change from `old` children to `new` ones, and returns those that left.
  @discardableResult
  func exchange(_ old: [ViewController], for new: [ViewController]) -> [ViewController] {
    let staying = Set(new.map(ObjectIdentifier.init))
    let leaving = old.filter { !staying.contains(ObjectIdentifier($0)) }
    for child in leaving.reversed() { disown(child) }
    for child in new where child.parent !== self { adopt(child) }
    return leaving
  }
}
