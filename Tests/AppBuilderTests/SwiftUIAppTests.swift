import TestSupport
import Testing

extension IOSApps {
  struct SwiftUIApps {
    @Test func theExamplePassesExploresCleanAndItsPatchPlantsALeak() async throws {
      let project = try TestProject([:])
      let clean = try await project.shell(
        "rm -r ./*; cp -R '\(projectRoot)/Resources/Examples/SwiftUI/.' .; ios test . && ios explore"
      )
      expect(clean.printed, has: "3 passed", "0 findings", "the search is complete")
      expect(
        try await project.screen(after: "Set Columns 140 Set Inspector true Select 'Yearly'"),
        has: "BuyCoordinator", "Coordinator.swift:")
      expect(
        try await project.shell("patch -s -p1 < leak.patch; ios explore").printed,
        has: "1 finding", "BuyCoordinator is kept alive by a cycle", "BuyCoordinator.swift:13",
        "[weak self]")
    }

    @Test func aViewThatMakesItsOwnControllerAndAGenericScreenAreCounted() async throws {
      let project = try TestProject(
        source: """
          import SwiftUI
          typealias Base = UIViewController
          final class Archive<Item>: Base {}
          struct Vault: View {
            static func controller() -> UIViewController { UIHostingController(rootView: Self.init()) }
            var body: some View { Text("Vault") }
          }
          func start(_ stack: UINavigationController) -> Any { stack.viewControllers = [Page("Home")]; return 0 }
          """)
      expect(
        try await project.shell("ios explore").printed, has: "1 of 3 screens",
        "Not reached: Archive, Vault."
      )
    }

    @Test func anAppHasItsDelegateItsLinksItsEntriesAndItsPhase() async throws {
      let project = try TestProject([
        "App/Main.swift": """
        import SwiftUI
        extension EnvironmentValues { @Entry var word = "plain" }
        final class Delegate: NSObject, UIApplicationDelegate {
          func application(_ a: UIApplication, didFinishLaunchingWithOptions o: [UIApplication.LaunchOptionsKey: Any]?) -> Bool {
            UserDefaults.standard.set("launched", forKey: "note"); return true }
        }
        final class HomeCoordinator: ObservableObject { @Published var path: [String] = [] }
        struct Home: View {
          @Environment(\\.word) var word
          @AppStorage("note") var note = ""
          @StateObject var coordinator = HomeCoordinator()
          var body: some View {
            NavigationStack(path: $coordinator.path) {
              Text(word + " " + note).navigationDestination(for: String.self) { Linked(name: $0) }
            }.onOpenURL { coordinator.path = [$0.host ?? ""] }
          }
        }
        struct Linked: View { let name: String; var body: some View { Text(name) } }
        @main struct Main: App {
          @UIApplicationDelegateAdaptor(Delegate.self) var delegate
          @Environment(\\.scenePhase) var phase
          var body: some Scene {
            WindowGroup { Home().environment(\\.word, "given") }
              .onChange(of: phase) { if phase == .background { UserDefaults.standard.set("left", forKey: "note") } }
          }
        }
        #Preview { Home() }
        """
      ])
      let tape =
        "Set Columns 140 Set Inspector true Expect 'given launched' Send 'background' Expect 'given left' Open 'a://tea'"
      expect(try await project.screen(after: tape), has: "Linked", "[tea]")
    }

    @Test func aCauseThroughCombineNamesItsOperatorAndLine() async throws {
      let project = try TestProject(
        source: """
          import Combine
          final class Model { @Published var a = 0; @Published var b = 0; var bag: [AnyCancellable] = [] }
          final class Detail: Page { let model = Model(); var bag: Set<AnyCancellable> = [] }
          func start(_ stack: UINavigationController) -> Any {
            let home = Page("Home")
            func add(_ title: String, _ wire: @escaping (Detail) -> Void) {
              home.on(title) { let page = Detail(title); wire(page); stack.pushViewController(page, animated: true) }
            }
            add("Map") { page in page.model.$a.map { _ in page.title }.sink { _ in }.store(in: &page.bag) }
            add("Assign") { page in page.model.$a.assign(to: \\.b, on: page.model).store(in: &page.model.bag) }
            add("Sound") { page in page.model.$a.assign(to: &page.model.$b) }
            stack.viewControllers = [home]
            return 0
          }
          """)
      expect(
        try await project.shell("ios explore").printed,
        has: "2 findings", "bag.map, a closure that captures it strongly (Start.swift:10)",
        "bag.assign (Start.swift:11)")
    }
  }
}
