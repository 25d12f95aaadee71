public struct ForEach<Data: RandomAccessCollection, ID: Hashable, Content>: RunsAppCode {
  public var data: Data
  public var content: (Data.Element) -> Content
  private let id: KeyPath<Data.Element, ID>
  private var delete: ((IndexSet) -> Void)?
}

/// Every row that is made appears. So a list that loads more as its last row appears needs a limit.
private final class RowLimit: Effect {
  var count: Int = 0
  private var lastRows: Int = 0

  /// A list that has only grown by a page may well be such a list, and gets fewer.
  func fit(_ rows: Int) {
    if lastRows == 0 || rows > 2 * lastRows + 25 { count = max(count, min(200, rows + 40)) }
    lastRows = rows
  }
}

extension ForEach: View, _PrimitiveView, Primitive, ViewList where Content: View {
  public typealias Body = Never

  public init(
    _ data: Data, id: KeyPath<Data.Element, ID>,
    @ViewBuilder content: @escaping (Data.Element) -> Content
  ) {
    self.data = data
    self.id = id
    self.content = content
  }

  public init(_ data: Data, @ViewBuilder content: @escaping (Data.Element) -> Content)
  where Data.Element: Identifiable, ID == Data.Element.ID {
    self.init(data, id: \.id, content: content)
  }

  public init(_ data: Range<Int>, @ViewBuilder content: @escaping (Int) -> Content)
  where Data == Range<Int>, ID == Int {
    self.init(data, id: \.self, content: content)
  }

  public func onDelete(perform action: ((IndexSet) -> Void)?) -> Self {
    var copy = self
    copy.delete = action
    return copy
  }

  public func onMove(perform action: ((IndexSet, Int) -> Void)?) -> Self { self }

  var parts: [Child] { rows(in: data) }

  func children(of node: Node) -> [Child] {
    let limit = node.effect(RowLimit.self)
    limit.fit(data.count)
    return rows(in: data.prefix(limit.count))
  }

  func elements(of node: Node) -> [Element] {
    let rows = zip(node.children.enumerated(), data).flatMap { child, item in
      child.element.elements.map { element in
        var element = element
        element.tag = element.tag ?? AnyHashable(item[keyPath: id])
        guard delete != nil else { return element }
        let action = node.callback { [offset = child.offset] (list: Self, _) in
          list.delete?([offset])
        }
        element.rowActions.append(Element(.text("Delete"), of: node, action: action))
        return element
      }
    }
    guard data.count > node.children.count else { return rows }
    let more = node.callback { (_: Self, node) in
      node.effect(RowLimit.self).count *= 2
      node.invalidate()
    }
    return rows + [Element(.text("More rows"), of: node, action: more)]
  }

  private func rows(in items: some Sequence<Data.Element>) -> [Child] {
    items.map { Child(content($0), id: $0[keyPath: id]) }
  }
}

extension RangeReplaceableCollection where Self: MutableCollection {
  public mutating func remove(atOffsets offsets: IndexSet) {
    self = Self(enumerated().filter { !offsets.contains($0.offset) }.map(\.element))
  }

  public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
    let moved = enumerated().filter { source.contains($0.offset) }.map(\.element)
    remove(atOffsets: source)
    insert(
      contentsOf: moved,
      at: index(startIndex, offsetBy: destination - source.count { $0 < destination }))
  }
}
