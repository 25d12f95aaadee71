import FileKit

extension Exploration {
  /// The screens and moves in Graphviz's language.
  package var dot: String {
    func quoted(_ text: String) -> String {
      let escaped = text.printable.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"")
      return "\"\(escaped.replacing("&", with: "&amp;"))\""
    }
    var lines = [
      "digraph navigation {", "  rankdir=LR",
      "  graph [fontname=Helvetica, style=rounded, color=gray60]",
      "  node [fontname=Helvetica, shape=box, style=rounded]",
      "  edge [fontname=Helvetica, fontsize=10]",
    ]
    for (index, group) in groups.enumerated() {
      lines += ["  subgraph cluster_\(index) {", "    label=\(quoted(group.owner))"]
      lines += group.stops.map { "    \(name(of: $0)) [label=\(quoted($0.title))]" } + ["  }"]
    }
    if hasLinks { lines.append("  links [label=\"a link\", shape=plaintext]") }
    for arrow in arrows {
      let style = arrow.isMain ? "" : ", style=dashed, color=gray60, fontcolor=gray40"
      lines.append("  \(arrow.from) -> \(arrow.to) [label=\(quoted(arrow.label))\(style)]")
    }
    return (lines + ["}\n"]).joined(separator: "\n")
  }

  /// The same in Mermaid's.
  package var mermaid: String {
    func quoted(_ text: String) -> String {
      let escaped = text.printable.unicodeScalars.map { scalar in
        "\"#&<>`|\\%$".unicodeScalars.contains(scalar) ? "#\(scalar.value);" : String(scalar)
      }
      return "\"\(text.isEmpty ? " " : escaped.joined())\""
    }
    var lines = ["flowchart LR"]
    for (index, group) in groups.enumerated() {
      lines.append("  subgraph group\(index)[\(quoted(group.owner))]")
      lines += group.stops.map { "    \(name(of: $0))[\(quoted($0.title))]" } + ["  end"]
    }
    if hasLinks { lines.append("  links([\"a link\"])") }
    lines += arrows.map {
      "  \($0.from) \($0.isMain ? "-->" : "-.->")|\(quoted($0.label))| \($0.to)"
    }
    return lines.map { $0 + "\n" }.joined()
  }

  private var hasLinks: Bool { edges.contains { $0.from == nil } }

  private var groups: [(owner: String, stops: [Stop])] {
    stops.map(\.owner).withoutRepeats.map { owner in (owner, stops.filter { $0.owner == owner }) }
  }

  /// One arrow for each pair of screens, with the labels of all the moves between them.
  private var arrows: [(from: String, to: String, label: String, isMain: Bool)] {
    edges.map { Edge(from: $0.from, to: $0.to, label: "") }.withoutRepeats.map { pair in
      let labels = edges.filter { $0.from == pair.from && $0.to == pair.to }.map(\.label)
      let label = labels.prefix(2).joined(separator: ", ") + (labels.count > 2 ? ", …" : "")
      let isMain = pair.from != nil && labels.contains { $0 != "Back" && $0 != "tab" }
      return (pair.from.map(name) ?? "links", name(of: pair.to), label, isMain)
    }
  }

  private func name(of stop: Stop) -> String { "screen\(stops.firstIndex(of: stop) ?? 0)" }
}

extension Array where Element: Hashable {
  var withoutRepeats: [Element] {
    var seen: Set<Element> = []
    return filter { seen.insert($0).inserted }
  }
}
