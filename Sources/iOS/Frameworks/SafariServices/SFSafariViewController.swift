@_exported import UIKit

@preconcurrency @MainActor
public protocol SFSafariViewControllerDelegate: NSObjectProtocol {
  // optional
  func safariViewControllerDidFinish(_ controller: SFSafariViewController)
}

/// It shows its address and loads nothing. Done closes it.
@preconcurrency @MainActor
open class SFSafariViewController: UIViewController {
  public enum DismissButtonStyle: Int, Sendable {
    case done, close, cancel
  }

  open class Configuration: NSObject {
    open var entersReaderIfAvailable: Bool = false
    open var barCollapsingEnabled: Bool = true
  }

  open weak var delegate: (any SFSafariViewControllerDelegate)?
  open var dismissButtonStyle: DismissButtonStyle = .done
  open var preferredBarTintColor: UIColor?
  open var preferredControlTintColor: UIColor?
  private let address: UILabel = UILabel()

  public init(url: URL, configuration: Configuration) {
    super.init(nibName: nil, bundle: nil)
    title = "Safari"
    address.text = url.absoluteString
    modalPresentationStyle = .fullScreen
    guard !["http", "https"].contains(url.scheme?.lowercased()) else { return }
    reportMisuse("SFSafariViewController takes only http and https addresses, so iOS would crash")
  }

  public convenience init(url: URL) { self.init(url: url, configuration: Configuration()) }

  @available(*, unavailable) public required init?(coder: NSCoder) { nil }

  open override func viewDidLoad() {
    let done = UIAction(title: "Done") { [weak self] _ in
      guard let self else { return }
      if presentingViewController != nil { dismiss(animated: true) }
      delegate?.safariViewControllerDidFinish(self)
    }
    view.addSubview(address)
    view.addSubview(UIButton(primaryAction: done))
  }
}
