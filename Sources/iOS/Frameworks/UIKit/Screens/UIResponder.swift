@preconcurrency @MainActor
open class UIResponder: NSObject {
  var traitRegistrations: [UITraitChangeRegistration] = []

  public override init() {}

  open var next: UIResponder? { nil }
  open var isFirstResponder: Bool { UIApplication.shared.firstResponder === self }
  open var canBecomeFirstResponder: Bool { false }

  @discardableResult open func becomeFirstResponder() -> Bool { false }
  @discardableResult open func resignFirstResponder() -> Bool { true }
  open func reloadInputViews() {}

  #if !canImport(ObjectiveC)
    open func awakeFromNib() {}
  #endif

  // There are no touches, so a verdict names an override of these.
  open func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {}
  open func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) {}
}

extension UIResponder: HasBuiltInActions {
  package func builtInAction(named name: String) -> NamedMethod? {
    switch (name, self) {
    case ("endRefreshing", let control as UIRefreshControl): { _ in control.endRefreshing() }
    case ("endEditing", let view as UIView): { _ in view.endEditing(true) }
    case ("resignFirstResponder", let view as UIView): { _ in view.resignFirstResponder() }
    case ("dismiss", let screen as UIViewController): { _ in screen.dismiss(animated: true) }
    case ("popViewController", let stack as UINavigationController):
      { _ in stack.popViewController(animated: true) }
    default: nil
    }
  }
}
