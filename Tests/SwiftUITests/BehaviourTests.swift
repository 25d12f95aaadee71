import SwiftUI
import Testing

@MainActor
struct BehaviourTests {
  private final class Model: ObservableObject {
    @Published var path: [Int] = []
    @Published var first = false
    @Published var second = false
    @Published var text = ""
    @Published var items = ["Tea", "Rice"]
    var log: [String] = []
  }

  private struct Host<Content: View>: View {
    @ObservedObject var model: Model
    @ViewBuilder let content: (ObservedObject<Model>.Wrapper) -> Content

    var body: some View { content($model) }
  }

  private struct Closer: View {
    @Environment(\.dismiss) private var dismiss

    var body: some View { Button("Close") { dismiss() } }
  }

  private let model = Model()

  private func show(@ViewBuilder _ content: @escaping (ObservedObject<Model>.Wrapper) -> some View)
    async throws -> Phone
  {
    try await Phone(showing: UIHostingController(rootView: Host(model: model, content: content)))
  }

  @Test func aFeedThatLoadsMoreAtItsEndStopsAndALongListDoesNot() async throws {
    model.path = Array(0..<10)
    let phone = try await show { [model] _ in
      ScrollView {
        ForEach(model.path, id: \.self) { row in
          Button("Post \(row)") {}.onAppear {
            if row == model.path.last { model.path += (row + 1)...(row + 10) }
          }
        }
        ForEach(0..<150) { row in Button("Row \(row)") {} }
      }
    }
    #expect(model.path.count == 60)
    #expect(phone.labels.contains("Row 149"))
    await phone.play("Select 'More rows'")
    #expect(model.path.count == 110)
  }

  @Test func thePathAndTheStackFollowOneAnother() async throws {
    let phone = try await show { model in
      NavigationStack(path: model.path) {
        NavigationLink("One", value: 1).navigationTitle("Root").navigationDestination(for: Int.self)
        { Closer().navigationTitle("Page \($0)") }
      }
    }
    await phone.play("Select 'One' Abandon")
    #expect(model.path == [1])
    phone.perform { model.path = [2, 3, 4, 5] }
    await phone.play("Expect Stack 'Root' 'Page 2' 'Page 3' 'Page 4' 'Page 5' Select 'Close'")
    #expect(model.path == [2, 3, 4])
    await phone.play("Back 'Page 2'")
    #expect(model.path == [2])
  }

  @Test func aSecondSheetIsMisuseAndWaitsForTheFirst() async throws {
    let phone = try await show { model in
      Text("Home").sheet(isPresented: model.first, onDismiss: { self.model.log.append("gone") }) {
        Text("First")
      }
      .sheet(isPresented: model.second) { Text("Second") }
    }
    phone.perform { (model.first, model.second) = (true, true) }
    #expect(phone.misuses.count == 1 && phone.misuses[0].contains("two presentations at once"))
    phone.perform { model.first = false }
    #expect(model.log == ["gone"] && phone.canGoBack)
  }

  @Test func oneSheetMayTakeAnothersPlaceInOneChange() async throws {
    let phone = try await show { model in
      Text("Home").sheet(isPresented: model.first) { Text("First") }.sheet(
        isPresented: model.second
      ) { Text("Second") }
    }
    phone.perform { model.second = true }
    phone.perform { (model.first, model.second) = (true, false) }
    await phone.play("Expect 'First' Escape Expect Modal None")
    #expect(!model.first && phone.misuses.isEmpty)
  }

  @Test func anAlertsFieldAndButtonWorkAndItsBindingIsReset() async throws {
    let phone = try await show { model in
      Text("Home").alert("Name?", isPresented: model.first) {
        TextField("Name", text: model.text)
        Button("Save") { self.model.log.append(self.model.text) }
      }
    }
    phone.perform { model.first = true }
    await phone.play("Type 'Ada' Select 'Save' Expect Modal None")
    #expect(model.log == ["Ada"] && !model.first)
  }

  @Test func aRowIsDeletedThroughItsActions() async throws {
    let phone = try await show { _ in
      List {
        ForEach(model.items, id: \.self) { Text($0) }.onDelete { model.items.remove(atOffsets: $0) }
      }
    }
    await phone.play("Actions 'Tea' Select 'Delete' Expect Not 'Tea'")
    #expect(model.items == ["Rice"])
  }

  @Test func aTaskIsCancelledAsItsViewGoesAndAChangeIsHeardOnce() async throws {
    let phone = try await show { _ in
      if !model.first {
        Text("Here").task {
          if (try? await Task.sleep(for: .seconds(9))) == nil { model.log.append("cancelled") }
        }
        .onChange(of: model.text) { model.log.append($0 + ">" + $1) }.onDisappear {
          model.log.append("gone")
        }
      }
    }
    phone.perform { model.text = "a" }
    phone.perform { model.first = true }
    #expect(model.log == [">a", "gone", "cancelled"])
  }

  @Test func aBodyDoesNotRunAgainForAChangeThatItDoesNotRead() async throws {
    struct Counted: View {
      let model: Model

      var body: some View {
        model.log.append("body")
        return Text("Counted")
      }
    }
    let phone = try await show { _ in Counted(model: model).disabled(model.first) }
    phone.perform { model.first = true }
    #expect(model.log == ["body"])
  }

  @Test func debounceAndDelayAreOnTheAppsClock() async throws {
    let phone = try await show { _ in Text(model.text) }
    var cancellable: AnyCancellable?
    phone.perform {
      cancellable = model.$text.dropFirst().debounce(
        for: .seconds(2), scheduler: DispatchQueue.main
      )
      .delay(for: 1, scheduler: RunLoop.main).sink { model.log.append($0) }
    }
    for text in ["a", "b"] {
      phone.perform { model.text = text }
      await phone.play("Sleep 1500ms")
    }
    await phone.play("Sleep 1s")
    #expect(model.log.isEmpty)
    await phone.play("Sleep 1s")
    #expect(model.log == ["b"])
    cancellable?.cancel()
  }
}
