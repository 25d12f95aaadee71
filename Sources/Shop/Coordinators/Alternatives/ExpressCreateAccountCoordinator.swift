import CoordinatorKit

/// The same sign-up screens in another order, and with no password.
final class ExpressCreateAccountCoordinator: CreateAccountCoordinator {
  override func start() {
    askConsent { [weak self] in
      self?.askEmail { [weak self] in self?.verify() }
    }
  }
}
