// What a terminal cannot draw is a line of text.
import AppKernel

@preconcurrency @MainActor
open class UIImageView: UIView {
  open var image: UIImage? { didSet { MainThread.check("UIImageView.image") } }
  open var highlightedImage: UIImage?
  open var preferredSymbolConfiguration: UIImage.SymbolConfiguration?

  public init(image: UIImage?, highlightedImage: UIImage? = nil) {
    self.image = image
    super.init(frame: .zero)
  }

  public override init(frame: CGRect) { super.init(frame: frame) }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  override class func makeHostedView() -> View { Label(role: .note, isCentered: true) }

  override class var takesTouchesAtFirst: Bool { false }

  override var label: String { accessibilityLabel ?? image?.name ?? "Image" }

  override func updateHostedView() {
    (hostedView as? Label)?.text = image == nil ? "" : "(\(label))"
  }
}

@preconcurrency @MainActor
open class UIActivityIndicatorView: UIView {
  public enum Style: Int, Sendable {
    case medium, large, white, whiteLarge, gray
  }

  public private(set) var isAnimating: Bool = false
  open var style: Style = .medium
  open var hidesWhenStopped: Bool = true
  open var color: UIColor!

  public init(style: Style) { super.init(frame: .zero) }

  public override init(frame: CGRect) { super.init(frame: frame) }

  public required init?(coder: NSCoder) { super.init(coder: coder) }

  open func startAnimating() {
    isAnimating = true
    if hidesWhenStopped { isHidden = false }
  }

  open func stopAnimating() {
    isAnimating = false
    if hidesWhenStopped { isHidden = true }
  }

  override class func makeHostedView() -> View { Label(role: .note, isCentered: true) }

  override func updateHostedView() { (hostedView as? Label)?.text = isAnimating ? "(loading)" : "" }
}

@preconcurrency @MainActor
open class UIProgressView: UIView {
  public enum Style: Int, Sendable {
    case `default`, bar
  }

  open var progress: Float = 0
  open var progressTintColor: UIColor?
  open var trackTintColor: UIColor?

  public convenience init(progressViewStyle: Style) { self.init(frame: .zero) }

  open func setProgress(_ progress: Float, animated: Bool) { self.progress = progress }

  override class func makeHostedView() -> View { Label(role: .note, isCentered: true) }

  override func updateHostedView() {
    (hostedView as? Label)?.text = "(\(Int(progress > 0 ? min(progress, 1) * 100 : 0))%)"
  }
}
