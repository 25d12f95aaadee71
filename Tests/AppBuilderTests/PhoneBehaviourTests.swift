import Testing

extension IOSApps {
  struct PhoneBehaviour {
    @Test func aScreenThatIsAXibsOwnObjectComesWithItsOutlets() async throws {
      let xib = """
        <document type="com.apple.InterfaceBuilder3.CocoaTouch.XIB"><objects>
          <placeholder placeholderIdentifier="IBFilesOwner" id="-1"/>
          <viewController id="c" customClass="Home">
            <view key="view" id="v"><subviews><label text="old" id="l"/></subviews></view>
            <connections><outlet property="label" destination="l" id="o"/></connections>
          </viewController>
        </objects></document>
        """
      let project = try TestProject(
        source: """
          final class Home: UIViewController { @IBOutlet var label: UILabel! }
          func start(_ stack: UINavigationController) -> Any {
            let home = Bundle.main.loadNibNamed("Home", owner: nil)?.first as! Home
            home.label.text = "from the xib"
            stack.viewControllers = [home]
            return 0
          }
          """, ["App/Home.xib": xib])
      expect(try await project.screen(), has: "from the xib")
    }

    @Test func theDateFollowsTheAppsClockAndRandomnessIsTheSameAtEachLaunch() async throws {
      let project = try TestProject(
        source: """
          func start(_ stack: UINavigationController) -> Any {
            let (page, began) = (Page("Home", ["\\(UUID()) \\(Int.random(in: 0..<1_000_000))"]), Date())
            page.on("Time") { [unowned page] in page.say("after \\(Int(Date().timeIntervalSince(began))) s") }
            stack.viewControllers = [page]
            return 0
          }
          """)
      let first = try await project.screen(after: "Sleep 90s Select 'Time'")
      expect(first, has: "after 90 s")
      #expect(try await project.screen(after: "Restart Sleep 90s Select 'Time'") == first)
    }

    @Test func registeredDefaultsGoWithARestartAndAFactoryIsNoCoordinator() async throws {
      let project = try TestProject(
        source: """
          final class CoordinatorFactory {}
          final class HomeCoordinator { let factory = CoordinatorFactory() }
          func start(_ stack: UINavigationController) -> Any {
            stack.viewControllers = [Page("Home", ["was \\(UserDefaults.standard.integer(forKey: "n"))"])]
            UserDefaults.standard.register(defaults: ["n": 4])
            return HomeCoordinator()
          }
          """)
      let shown = try await project.screen(after: "Set Columns 140 Set Inspector true Restart")
      expect(shown, has: "was 0", "HomeCoordinator")
      #expect(!shown.contains("Factory"))
    }

    @Test func aSwizzledMethodRunsInTheOriginalsPlaceAndCanCallIt() async throws {
      let project = try TestProject(
        source: """
          extension UIViewController {
            @objc func tracked(_ animated: Bool) { tracked(animated); if self is Page { say("Tracked") } }
          }
          func start(_ stack: UINavigationController) -> Any {
            method_exchangeImplementations(
              class_getInstanceMethod(UIViewController.self, #selector(UIViewController.viewDidAppear(_:)))!,
              class_getInstanceMethod(UIViewController.self, #selector(UIViewController.tracked(_:)))!)
            stack.viewControllers = [Page("Home")]
            return 0
          }
          """)
      #expect(try await project.screen().ranges(of: "Tracked").count == 1)
    }

    /// Each fault, what its finding must say, and the change that its advice asks for.
    private static let faults: [(faulty: String, advice: String, mended: String)] = [
      (
        "page.onTap = { print(page) }", "Make that capture weak",
        "page.onTap = { [weak page] in print(page as Any) }"
      ),
      (
        "Store.shared.listeners.append(page)", "Remove it from listeners",
        "page.onLeave = { Store.shared.listeners = [] }; Store.shared.listeners.append(page)"
      ),
      (
        "page.timer = Timer.scheduledTimer(withTimeInterval: 9, repeats: true) { _ in print(page) }",
        "Stop the timer",
        "page.timer = Timer.scheduledTimer(withTimeInterval: 9, repeats: true) { _ in print(page) }; page.onLeave = { [unowned page] in page.timer?.invalidate() }"
      ),
      ("page.held = Mutex(Failure.wrapping(page)).withLock { $0 }", "Make Detail.held weak", ""),
      ("page.held = NSArray(array: [[page].lazy.map { $0 }])", "is kept alive by a cycle", ""),
      (
        "page.held = DispatchWorkItem { print(page) }", "held.block",
        "page.held = DispatchWorkItem { [weak page] in print(page as Any) }"
      ),
    ]

    @Test func eachLeakIsFoundWithItsAdviceAndFollowingThatFreesIt() async throws {
      func app(_ lines: [String]) -> String {
        """
        import Synchronization
        enum Failure: Error { case wrapping(Page) }
        final class Store { static let shared = Store(); var listeners: [Page] = [] }
        final class Detail: Page {
          var onTap = {}, onLeave = {}, timer: Timer?, held: Any?
          override func viewDidDisappear(_ animated: Bool) { onLeave() }
        }
        func start(_ stack: UINavigationController) -> Any {
          let home = Page("Home")
          \(lines.enumerated().map { "home.on(\"Way \($0)\") { let page = Detail(\"Detail\"); \($1); stack.pushViewController(page, animated: true) }" }.joined(separator: "\n"))
          stack.viewControllers = [home]
          return 0
        }
        """.replacing("; ;", with: ";")
      }
      let project = try TestProject(source: app(Self.faults.map(\.faulty)))
      for (index, fault) in Self.faults.enumerated() {
        let run = try await project.shell(
          "echo 'Select \"Way \(index)\" Escape' > a.tape; ios test a.tape")
        expect(run.printed, has: "1 leak", fault.advice)
      }
      try project.scratch.write("App/Start.swift", app(Self.faults.map(\.mended)))
      expect(try await project.shell("ios explore").printed, has: "0 findings", "complete")
    }

    @Test func objectiveCsSyntaxAndAStoryboardsConnectionsWork() async throws {
      let storyboard = """
        <document initialViewController="a"><scenes><scene><objects>
        <viewController sceneMemberID="viewController" id="a" title="First" customClass="First" customModule="App"><view key="view" id="v"><subviews>
        <label id="l" text="Before"/>
        <button id="b"><state key="normal" title="Tap"/><connections><action selector="tap:" destination="a" eventType="touchUpInside"/></connections></button>
        </subviews></view><connections><outlet property="label" destination="l"/><segue identifier="next" kind="show" destination="c"/></connections></viewController>
        </objects></scene><scene><objects><viewController sceneMemberID="viewController" id="c" title="Second"/></objects></scene></scenes></document>
        """
      let project = try TestProject(
        source: """
          @objc protocol Asked { @objc optional func answer() -> String }
          struct Weak<T: AnyObject> { weak var object: T? }
          final class First: UIViewController, Asked {
            @IBOutlet private var label: UILabel!
            @IBAction func tap(_ sender: Any) {
              #if os(iOS)
              label.text = Weak<Asked>(object: self).object?.answer?() ?? "Unanswered"
              #endif
              perform(#selector(go), with: nil, afterDelay: 1)
            }
            @objc private func go() { performSegue(withIdentifier: "next", sender: nil) }
          }
          func start(_ stack: UINavigationController) -> Any {
            stack.viewControllers = [UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController()!]
            return 0
            return 0
          }
          """, ["App/Main.storyboard": storyboard])
      expect(
        try await project.screen(
          after: "Expect 'Before' Select 'Tap' Expect 'Unanswered' Sleep 2s"), has: "Second")
    }
  }
}
