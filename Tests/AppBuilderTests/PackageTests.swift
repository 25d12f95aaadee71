import Testing

extension IOSApps {
  struct Packages {
    private static func package(
      _ name: String, in folder: String, greeting: String, extra: String = ""
    ) -> [String: String] {
      [
        "\(folder)/Package.swift": """
        // swift-tools-version: 5.9
        import Foundation
        import PackageDescription
        \(extra)
        let package = Package(name: "\(name)", products: [.library(name: "\(name)", targets: ["\(name)"])],
          targets: [.target(name: "\(name)", resources: [.process("note.txt")], swiftSettings: [.define("LOUD")])])
        """,
        "\(folder)/Sources/\(name)/note.txt": "from a resource",
        "\(folder)/Sources/\(name)/Code.swift": """
        import Foundation
        #if LOUD
        public let greeting = "\(greeting) " + (try! String(contentsOf: Bundle.module.url(forResource: "note", withExtension: "txt")!, encoding: .utf8))
        #endif
        public final class Bag { private var held: [() -> Void] = []; public init() {}; public func add(_ run: @escaping () -> Void) { held.append(run) } }
        """,
      ]
    }

    private func project(_ files: [String: String], reference: String) throws -> TestProject {
      let app = """
        import Greeter
        final class Detail: Page { let bag = Bag() }
        func start(_ stack: UINavigationController) -> Any {
          stack.viewControllers = [Page("Home", [greeting]).on("Open") {
            let page = Detail("Detail")
            page.bag.add { _ = page }
            stack.pushViewController(page, animated: true)
          }]
          return 0
        }
        """
      return try TestProject(
        files.merging(["App/Prelude.swift": TestProject.prelude, "App/Start.swift": app]) { $1 },
        objects: "K = { \(reference) };")
    }

    @Test func aLocalPackageIsBuiltAndItsManifestCannotWrite() async throws {
      let writing =
        #"try? "x".write(toFile: Context.packageDirectory + "/written", atomically: false, encoding: .utf8)"#
      let project = try project(
        Self.package("Greeter", in: "Local", greeting: "Hello", extra: writing),
        reference: "isa = XCLocalSwiftPackageReference; relativePath = Local;")
      let before = try await project.contents()
      expect(try await project.shell("echo | ios --plain").printed, has: "Hello from a resource")
      #expect(try await project.contents() == before)
    }

    @Test func aRemotePackageIsFetchedOnlyWhenAskedAndAtItsPinnedVersion() async throws {
      let remote = try TestProject(Self.package("Greeter", in: "Greeter", greeting: "Pinned"))
      let url = "file://\(remote.scratch.folder)/Greeter"
      let revision = try await remote.shell(
        """
        cd Greeter; git init -q; save() { git add -A; git -c user.name=t -c user.email=t commit -qm "$1"; git tag "$1"; }
        save 1.0.0; git rev-parse HEAD | tr -d '\\n'; sed -i s/Pinned/Later/ Sources/*/*.swift; save 1.1.0
        """
      ).printed
      let pins = """
        {"version": 2, "pins": [{"identity": "greeter", "kind": "remoteSourceControl", "location": "\(url)",
          "state": {"revision": "\(revision.suffix(40))", "version": "1.0.0"}}]}
        """
      let project = try project(
        ["App.xcodeproj/project.xcworkspace/xcshareddata/swiftpm/Package.resolved": pins],
        reference: """
          isa = XCRemoteSwiftPackageReference; repositoryURL = "\(url)";
          requirement = { kind = upToNextMajorVersion; minimumVersion = 1.0.0; };
          """)
      let before = try await project.contents()
      expect(
        try await project.shell("ios explore").printed, has: "module Greeter", url, "--fetch",
        "--leave-out", "--stand-ins")
      expect(
        try await project.shell("echo | ios --fetch --plain").printed, has: "Pinned from a resource"
      )
      // The package's insides are left out of a cause.
      expect(
        try await project.shell("ios explore").printed, has: "bag.held, a closure", "Start.swift:6")
      expect(
        try await project.shell("echo | ios --packages '\(remote.scratch.folder)' --plain").printed,
        has: "Later from")
      #expect(try await project.contents() == before)
    }

    @Test func podsAreFoundInTheCloneAndAmongCheckoutsBeforePodInstall() async throws {
      let pods = [
        "Podfile": "",
        "Podfile.lock":
          "PODS:\r\n  - Words/Core (1.0)\r\n\r\nEXTERNAL SOURCES:\r\n  Words: \r\n    :path: \"./Own Pods\"\r\n",
        "Own Pods/Words.podspec": """
        Pod::Spec.new do |s|
          s.subspec 'Core' do |core|
            core.source_files = 'Core/**/*.{h,swift}',
                                "Top"
          end
          s.subspec 'Extra' do |s|
            s.source_files = 'Extra/*.swift'
          end
          s.test_spec 'Tests' do |s|
            s.source_files = 'Tests/*.swift'
          end
        end
        """,
        "Own Pods/Core/Deep/A.swift": "public let word = top",
        "Own Pods/Top/B.swift": "let top = \"pod\"",
        "Own Pods/Top/Deep/C.swift": "broken", "Own Pods/Extra/D.swift": "broken",
        "Own Pods/Tests/E.swift": "broken",
      ]
      let project = try TestProject(
        source: """
          import Greeter
          @testable import Words
          func start(_ stack: UINavigationController) -> Any { stack.viewControllers = [Page("Home", [word, greeting])]; return 0 }
          """,
        pods.merging(Self.package("Greeter", in: "checkouts/greeter-swift", greeting: "Hello")) {
          $1
        })
      expect(try await project.shell("ios explore").printed, has: "module Greeter", "`pod install`")
      expect(
        try await project.shell("echo | ios --packages checkouts --plain").printed, has: "pod",
        "Hello from")
    }

    @Test func aSessionsDelegateIsToldOnItsOwnQueueAndADownloadIsAFile() async throws {
      let project = try TestProject(
        source: """
          enum Client { static let text: @Sendable (Data) -> String = { data in String(decoding: data, as: UTF8.self) } }
          final class Listener: NSObject, URLSessionDataDelegate, @unchecked Sendable {
            let queue = DispatchQueue(label: "client")
            var heard: [String] = []
            var page: Page?
            func urlSession(_ s: URLSession, dataTask: URLSessionDataTask, didReceive data: Data) { heard.append(Client.text(data)) }
            func urlSession(_ s: URLSession, task: URLSessionTask, didCompleteWithError error: Error?) {
              dispatchPrecondition(condition: .onQueue(queue))
              heard.append("\\(task.state) \\((task.response as? HTTPURLResponse)?.statusCode ?? 0)")
              DispatchQueue.main.async { self.page?.say(self.heard.joined(separator: " ")) }
            }
          }
          func start(_ stack: UINavigationController) -> Any {
            let (listener, operations, page) = (Listener(), OperationQueue(), Page("Home"))
            (listener.page, operations.underlyingQueue, stack.viewControllers) = (page, listener.queue, [page])
            var request = URLRequest(url: URL(string: "https://a.invalid/x")!)
            request.setValue("a", forHTTPHeaderField: "Accept")
            request.addValue("b", forHTTPHeaderField: "ACCEPT")
            page.say(request.value(forHTTPHeaderField: "accept") ?? "")
            URLSession(configuration: .default, delegate: listener, delegateQueue: operations).uploadTask(with: request, from: Data()).resume()
            return Task { @MainActor in page.say("file " + Client.text(try Data(contentsOf: await URLSession.shared.download(for: request).0))) }
          }
          """,
        [
          "s/Stubs/a.invalid/x": "body",
          "t.tape": "Wait /body completed 200/\nExpect 'file body'\nExpect 'a,b'",
        ])
      expect(try await project.shell("ios --stand-ins s test t.tape").printed, has: "1 passed")
    }

    @Test(arguments: [("project.yml", "xcodegen generate"), ("Project.swift", "tuist generate")])
    func aProjectThatHasYetToBeGeneratedNamesItsCommand(file: String, command: String) async throws
    {
      expect(
        try await TestProject([file: ""]).shell("rm -r App.xcodeproj; ios explore").printed,
        has: command)
    }

    @Test func aRecordingAnswersByMethodAndQueryInTurnAndABadOneIsNamed() async throws {
      func entry(
        _ method: String, _ rest: String, _ status: Int, _ text: String, header: String = "Token"
      ) -> String {
        """
        {"request": {"method": "\(method)", "url": "https://a.invalid/\(rest)"},
         "response": {"status": \(status), "headers": [{"name": "\(header)", "value": "/new"}], "content": {"text": "\(text)"}}}
        """
      }
      let entries = [
        entry("GET", "x?a=1&b=2", 200, "first"), entry("GET", "x?a=1&b=2", 200, "second"),
        entry("POST", "x", 401, "who"),
        entry("GET", "old", 302, "", header: "Location"), entry("GET", "new", 200, "moved"),
      ]
      let project = try TestProject(
        source: """
          func start(_ stack: UINavigationController) -> Any {
            let page = Page("Home")
            stack.viewControllers = [page]
            return Task { @MainActor in
              for (method, rest) in [("GET", "x?b=2&a=1"), ("GET", "x?a=1&b=2"), ("POST", "x"), ("GET", "old"), ("GET", "x")] {
                var request = URLRequest(url: URL(string: "https://a.invalid/" + rest)!)
                request.httpMethod = method
                guard let (data, answer) = try? await URLSession.shared.data(for: request), let http = answer as? HTTPURLResponse
                else { return page.say("offline") }
                page.say("\\(http.statusCode) \\(String(decoding: data, as: UTF8.self)) \\(http.value(forHTTPHeaderField: "token") ?? "")")
              }
            }
          }
          """,
        [
          "s/Stubs/a.HAR":
            "\u{feff}{\"log\": {\"entries\": [\r\n\(entries.joined(separator: ",\r\n"))]}}"
        ])
      let run = "echo | ios --stand-ins s --plain"
      expect(
        try await project.shell(run).printed, has: "200 first /new", "200 second", "401 who",
        "200 moved", "offline")
      expect(
        try await project.shell("sed -i 's/401/\"401\"/' s/Stubs/*; \(run)").printed, has: "a.HAR",
        "entry 3: response.status")
    }

    @Test func theKeychainAndAssociatedObjectsBehaveAndStartEmpty() async throws {
      let project = try TestProject(
        source: """
          import os.log
          import WebKit
          private var key = 0
          extension UIViewController {
            var helper: Any? {
              get { objc_getAssociatedObject(self, &key) }
              set { objc_setAssociatedObject(self, &key, newValue, .OBJC_ASSOCIATION_RETAIN) }
            }
          }
          final class Helper { var page: Page?; deinit { Logger().info("gone") } }
          func start(_ stack: UINavigationController) -> Any {
            let item = [kSecClass: kSecClassGenericPassword, kSecAttrAccount: "a", kSecValueData: Data("x".utf8)] as CFDictionary
            let query: [String: AnyObject] = [kSecClass as String: kSecClassGenericPassword, kSecReturnData as String: kCFBooleanTrue]
            var found: AnyObject?
            let home = Page("Home", ["\\([SecItemAdd(item, nil), SecItemAdd(item, nil), SecItemCopyMatching(query as CFDictionary, &found)])"])
            home.say("kept " + String(decoding: found as? Data ?? Data(), as: UTF8.self))
            for view in [UICollectionView.appearance(), UITableViewCell.appearance(), UISegmentedControl.appearance(), UITableView.appearance(), UINavigationBar.appearance()] { view.tintColor = .red }
            for title in ["Sound", "Cycle"] {
              home.on(title) {
                let (page, helper) = (Page(title), Helper())
                page.helper = helper
                if title == "Cycle" { helper.page = page }
                stack.pushViewController(page, animated: true)
              }
            }
            stack.viewControllers = [home]
            return 0
          }
          """)
      expect(
        try await project.screen(after: "Restart Select 'Sound' Escape Expect Leaks 0"),
        has: "[0, -25299, 0]", "kept x")
      expect(
        try await project.shell("ios explore").printed, has: "1 finding", "┃ helper",
        "Select \"Cycle\"")
    }
  }
}
