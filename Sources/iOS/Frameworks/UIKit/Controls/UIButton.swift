import AppKernel

/// With no title, it is named by its accessibility label, or else its image.
@preconcurrency @MainActor
open class UIButton: UIButtonLooks {
  public enum ButtonType: Int, Sendable {
    case custom, system, roundedRect, close, detailDisclosure, infoLight, infoDark, contactAdd
  }

  public let titleLabel: UILabel? = UILabel()
  public let imageView: UIImageView? = UIImageView()
  open var configuration: Configuration? { didSet { updateHostedView() } }
  open var menu: UIMenu?
  open var showsMenuAsPrimaryAction: Bool = false
  public internal(set) var buttonType: ButtonType = .custom

  private var titles: [State: String] = [:]
  private var images: [State: UIImage] = [:]

  public convenience init(type buttonType: ButtonType = .system, primaryAction: UIAction?) {
    self.init(frame: .zero, primaryAction: primaryAction)
    self.buttonType = buttonType
    images[.normal] = primaryAction?.image
  }

  public convenience init(type buttonType: ButtonType) {
    self.init(type: buttonType, primaryAction: nil)
  }

  public convenience init(configuration: Configuration, primaryAction: UIAction? = nil) {
    self.init(primaryAction: primaryAction)
    self.configuration = configuration
  }

  public var currentTitle: String? { title(for: state) }
  public var currentImage: UIImage? { image(for: state) }

  open func title(for state: State) -> String? { titles[state] ?? titles[.normal] }
  open func image(for state: State) -> UIImage? { images[state] ?? images[.normal] }

  open func setTitle(_ title: String?, for state: State) {
    MainThread.check("UIButton.setTitle(_:for:)")
    titles[state] = title
    if configuration != nil, state == .normal { configuration?.title = title }
    updateHostedView()
  }

  open func setAttributedTitle(_ title: NSAttributedString?, for state: State) {
    setTitle(title?.string, for: state)
  }

  open func setImage(_ image: UIImage?, for state: State) { images[state] = image }

  open func setBackgroundImage(_ image: UIImage?, for state: State) {
    images[state] = images[state] ?? image
  }

  override class func makeHostedView() -> View { Button() }

  override var displayedViews: [View] { [hostedView] }

  override var label: String {
    let kind: String? =
      switch buttonType {
      case .custom, .system, .roundedRect: nil
      case .close: "Close"
      case .contactAdd: "Add"
      case .detailDisclosure, .infoLight, .infoDark: "Info"
      }
    let names = [
      configuration?.attributedTitle.map { String($0.characters) }, configuration?.title,
      currentTitle, super.label, (configuration?.image ?? currentImage)?.name, kind,
    ]
    return names.compactMap(\.self).first { !$0.isEmpty } ?? ""
  }

  override func tap() {
    if let menu, showsMenuAsPrimaryAction { return menu.open(from: self) }
    if !isTappable, AppManifest.main?.source.leftOut.omissions.isEmpty == false {
      PhoneFrameworks.note(label.debugDescription, under: LeftOutCode.deadButtons)
    }
    super.tap()
  }

  override func updateHostedView() {
    guard let button = hostedView as? Button else { return }
    titleLabel?.text = configuration?.title ?? currentTitle
    button.title = label
    button.isEnabled = isEnabled && takesTouches
    button.onPress = { [weak self] in self?.tap() }
  }
}

/// Pulling down is pressing Refresh.
@preconcurrency @MainActor
open class UIRefreshControl: UIControl {
  public private(set) var isRefreshing: Bool = false
  open var attributedTitle: NSAttributedString?

  open func beginRefreshing() { isRefreshing = true }
  open func endRefreshing() { isRefreshing = false }

  override var label: String { "Refresh" }

  override func tap() {
    guard !isRefreshing else { return }
    beginRefreshing()
    sendActions(for: [.valueChanged, .primaryActionTriggered])
  }
}
