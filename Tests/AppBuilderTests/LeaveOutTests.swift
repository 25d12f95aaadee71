import Testing

extension IOSApps {
  struct LeaveOut {
    /// It is sound, and each of the module's names frees something or leads out of somewhere.
    private static let app = """
      import Helpers
      final class ChildCoordinator { var onEnd = {} }
      final class ChildPage: Page { weak var coordinator: ChildCoordinator? }
      final class TickingPage: Page, Leaving {
        var timer: Timer?
        let label: UILabel
        init() {
          label = makeLabel { $0 + 1 }
          super.init("Ticking")
          timer = Timer.scheduledTimer(withTimeInterval: 60, repeats: true) { _ in _ = self }
        }
        required init?(coder: NSCoder) { nil }
        override func viewDidDisappear(_ animated: Bool) { if isMovingFromParent { tell(self) } }
        func didLeave() { timer?.invalidate() }
      }
      struct Ender {
        unowned let root: RootCoordinator
        func end() { root.children = [] }
      }
      final class RootCoordinator {
        var children: [ChildCoordinator] = []
        let watcher = PopWatcher()
        var mayFree = false
        var ender: Ender?
        func free() { if mayFree && isAllowed() { ender?.end() } }
        func isAllowed() -> Bool { permission() }
        func open(on stack: UINavigationController) {
          let (child, page) = (ChildCoordinator(), ChildPage("Child"))
          page.coordinator = child
          mayFree = yes()
          ender = pass(Ender(root: self))
          children.append(keep(child))
          child.onEnd = { [weak self] in self?.free() }
          watcher.watch(stack) { [weak child] in child?.onEnd() }
          stack.pushViewController(page, animated: true)
        }
      }
      func start(_ stack: UINavigationController) -> Any {
        let root = RootCoordinator()
        let home = Page("Home").on("Child") { [unowned root] in root.open(on: stack) }
        home.on("Ticking") { stack.pushViewController(TickingPage(), animated: true) }
        home.on("Cover") {
          let page = Page("Cover")
          page.modalPresentationStyle = .fullScreen
          page.on("Close") { close(stack) }
          stack.present(page, animated: true)
        }
        stack.viewControllers = [home]
        return root
      }
      """

    private static let helpers = [
      "public func keep<T>(_ value: T) -> T { value }",
      "public func pass<T>(_ value: T) -> T { value }",
      "public func yes() -> Bool { true }",
      "public func permission() -> Bool { true }",
      "public func close(_ screen: UIViewController) { screen.dismiss(animated: true) }",
      "public func makeLabel(_ use: (Int) -> Int) -> UILabel { UILabel() }",
      "public protocol Leaving { func didLeave() }; public func tell(_ screen: Leaving) { screen.didLeave() }",
      """
      public final class PopWatcher: NSObject, UINavigationControllerDelegate { var run = {}
        public func watch(_ stack: UINavigationController, _ run: @escaping () -> Void) { stack.delegate = self; self.run = run }
        public func navigationController(_ s: UINavigationController, didShow v: UIViewController, animated: Bool) { if s.viewControllers.count == 1 { run() } } }
      """,
    ]

    @Test func withholdingANameOrTheWholeModuleMakesNoNewFinding() async throws {
      let project = try TestProject(source: Self.app)
      func explore(with helpers: [String], _ flags: String) async throws -> TestProject.Run {
        try project.scratch.write("s/Helpers/All.swift", helpers.joined(separator: "\n"))
        return try await project.shell("ios explore \(flags)")
      }
      expect(
        try await explore(with: Self.helpers, "--stand-ins s --leave-out").printed,
        has: "0 findings", "complete")
      for withheld in Self.helpers + [""] {
        let run = try await explore(
          with: Self.helpers.filter { $0 != withheld },
          withheld.isEmpty ? "--leave-out" : "--stand-ins s --leave-out")
        expect(run.printed, has: "0 findings", "left out, for want of", "left out: Start.swift:")
        #expect(run.status == 0 && !run.printed.contains("complete"))
      }
    }

    @Test func anAppGoesOnWithEmptyValuesAndItsDeadButtonsAreNamed() async throws {
      let project = try TestProject(
        source: """
          import Database
          @Model final class Note { var text = "note" }
          final class Row: ManagedObject { @NSManaged var name: String }
          final class RowStore: Store<Row> {}
          class Store<Item: Managed> {
            let context: Context
            let isShared: Bool
            init(context: Context) { self.context = context; isShared = context.isShared }
            var task: Task { .plain }
            func names(order: Order = .newest) -> [String] { context.fetch().map { $0.name } }
            func count() throws -> Int {
              let all = try context.count()
              return all
            }
          }
          final class Detail: ThemedViewController {
            var reload = {}
            lazy var label: UILabel = {
              let label = UILabel()
              label.textColor = Theme.text
              return label
            }()
            override func viewDidLoad() { reload = { self.label.text = Note().text } }
          }
          func start(_ stack: UINavigationController) -> Any {
            let store = RowStore(context: Database.main.context)
            let home = Page("Home", ["\\(store.names()) \\(store.isShared) \\((try? store.count()) ?? -1)"])
            if let user = Database.user { home.say(user.name) } else { home.say("signed out") }
            let button = UIButton()
            button.setTitle("Sync", for: .normal)
            button.onTap { Database.sync() }
            home.view.addSubview(button)
            stack.viewControllers = [home.on("Open") { stack.pushViewController(Detail(), animated: true) }]
            return store
          }
          """, ["shown.tape": ""])
      expect(
        try await project.shell("ios --leave-out dump shown.tape").printed, has: "[] false -1",
        "signed out")
      expect(
        try await project.shell("ios --leave-out explore").printed, has: "1 finding",
        "Detail is kept alive",
        "buttons are dead", ": \"Sync\".")
    }

    @Test func anAppThatCannotLaunchWithoutTheMissingCodeDoesNotPass() async throws {
      let project = try TestProject(
        source: "func home() -> Page { Screens.first() }\n"
          + "func start(_ stack: UINavigationController) -> Any { stack.viewControllers = [home()]; return 0 }"
      )
      let run = try await project.shell("ios --leave-out explore")
      expect(
        run.printed, has: "0 findings", "not judged, as the code at Start.swift:2", "did not launch"
      )
      #expect(run.status == 2)
    }

    @Test func aTrapThatNoOmissionCouldCauseIsAFinding() async throws {
      let project = try TestProject(
        source: """
          func start(_ stack: UINavigationController) -> Any {
            Telemetry.log("launch")
            stack.viewControllers = [Page("Home").on("Open") { _ = [Int]()[0] }]
            return 0
          }
          """)
      expect(try await project.shell("ios --leave-out explore").printed, has: "1 finding", "trap: ")
    }

    @Test func aLeakThatNoOmissionTouchesIsFoundAndAnErrorOfTheAppsOwnStillStops() async throws {
      let project = try TestProject(
        source: """
          import Telemetry
          final class Detail: Page {
            var reload = {}
            override func viewDidLoad() {
              Telemetry.onFlush { print(self) }
              reload = { print(self) }
            }
          }
          func start(_ stack: UINavigationController) -> Any {
            stack.viewControllers = [Page("Home").on("Open") { stack.pushViewController(Detail("Detail"), animated: true) }]
            return 0
          }
          """)
      expect(
        try await project.shell("ios explore --leave-out").printed, has: "1 finding",
        "Start.swift:7", "could hide a leak: Start.swift:6")
      // What was left out comes back once the name is there.
      try project.scratch.write(
        "App/Other.swift", "enum Telemetry { static func onFlush(_ run: () -> Void) {} }")
      #expect(try await !project.shell("ios explore --leave-out").printed.contains("could hide"))
      for fault in [
        #"let number: Int = "text""#, "func broken( {",
        "import Missing; struct Odd: Hashable { let run: () -> Void }",
        "func none() -> Int { _ = 1; _ = 2 }",
      ] {
        try project.scratch.write("App/Other.swift", fault)
        let run = try await project.shell("ios explore --leave-out")
        #expect(run.status == 2 && run.printed.contains("Other.swift:1"), "\(run.printed)")
      }
    }
  }
}
