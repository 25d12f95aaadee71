"""Times the compiler on the README's program, as a package that depends on a copy of Usher."""

import re
import subprocess
import time
from pathlib import Path
from statistics import median

MANIFEST = """// swift-tools-version: 6.2
import PackageDescription

let kits = ["CoordinatorKit", "UsherKit"].map {{ Target.Dependency.product(name: $0, package: "{name}") }}
let package = Package(
  name: "hello", dependencies: [.package(path: "{path}")],
  targets: [.executableTarget(name: "hello", dependencies: kits)])
"""


def build_times(project: Path, folder: Path) -> tuple[float, float]:
    """Seconds for the first build, and the median for a build after one line has changed."""
    source = folder / "Sources/hello/main.swift"
    source.parent.mkdir(parents=True)
    program = re.findall(r"```swift\n(.*?)```", (project / "README.md").read_text(), re.DOTALL)[0]
    (folder / "Package.swift").write_text(MANIFEST.format(name=project.name, path=project))
    times = []
    for number in range(4):
        source.write_text(program.replace("stranger", f"stranger {number}"))
        start = time.perf_counter()
        subprocess.run(["swift", "build"], cwd=folder, check=True, capture_output=True)
        times.append(time.perf_counter() - start)
    return times[0], median(times[1:])
