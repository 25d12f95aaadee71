"""Lists the functions that a launch, a focus move and a push run, for the linker to keep together.

A name that has gone is ignored, so an old list costs only some of the gain.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from terminal import DOWN, ENTER, ESCAPE, UP, Terminal


def functions(binary: str, folder: Path) -> list[str]:
    """Those of a key come first, then those that only a launch and the first keys run."""
    # Valgrind cannot read Swift's debug information.
    subprocess.run(["strip", "-g", "-o", folder / "usher", binary], check=True)
    flags = ["-q", "--tool=callgrind", "--demangle=no", f"--callgrind-out-file={folder}/calls"]
    with Terminal([str(shutil.which("valgrind")), *flags, f"{folder}/usher"], quiet=1) as terminal:
        for keys in [DOWN, UP, ENTER, ESCAPE], [DOWN, UP], [ENTER, ESCAPE]:
            for key in keys:
                terminal.press(key)
            dump = ["callgrind_control", "--dump", str(terminal.pid)]
            subprocess.run(dump, check=True, capture_output=True)
    calls = [(folder / f"calls.{part}").read_text() for part in (2, 3, 1)]
    names = [sorted(re.findall(r"fn=\(\d+\) ([^\s']+)", part)) for part in calls]
    return list(dict.fromkeys(name for part in names for name in part))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        lines = ["# Written by `make order`.", *functions(sys.argv[1], Path(folder))]
    Path(sys.argv[2]).write_text("\n".join(lines) + "\n")
