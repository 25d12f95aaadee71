"""Measures Usher against C and Textual, and prints a table. docs/performance.md has the method."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

import headless
import live
from live import Subject

HERE = Path(__file__).parent
TWIN = [sys.executable, str(HERE / "twin.py")]


def row(measure: str, figures: str, ratio: str, target: str, is_met: bool) -> None:
    print(f"| {measure} | {figures} | {ratio} | {target} | {'yes' if is_met else 'NO'} |")
    sys.stdout.flush()


def at_most(measure: str, figures: str, ratio: float, limit: float) -> None:
    row(measure, figures, f"{ratio:.2f}", f"at most {limit}", ratio <= limit)


def build_floor(folder: Path) -> str:
    flags = subprocess.check_output(["pkg-config", "--cflags", "--libs", "ncursesw"], text=True)
    floor = str(folder / "floor")
    subprocess.run(["gcc", "-O2", HERE / "floor.c", "-o", floor, *flags.split()], check=True)
    return floor


def against_c(usher: str, folder: Path, rounds: int) -> None:
    subjects = [
        Subject("Usher", [usher], b"Continue"),
        Subject("C", [build_floor(folder)], b"Detail"),
        Subject("inspector", [usher], b"Continue", first_keys=live.INSPECTOR),
        Subject("Textual", TWIN, b"Detail", quiet=0.15, repeats=2),
    ]
    found = live.medians(subjects, rounds)
    units = {"bytes": (1, "{:.0f}"), "memory": (2**-20, "{:.1f} MiB")}
    for title, name, measure, limit in [
        ("Launch to the end of the first frame", "Usher", "launch", 2),
        ("Focus move, key to last byte", "Usher", "move", 1.5),
        ("Push, key to last byte", "Usher", "push", 1.5),
        ("Focus move, inspector open", "inspector", "move", 3),
        ("Push, inspector open", "inspector", "push", 3),
        ("Bytes for a focus move", "Usher", "bytes", 2),
        ("Resident memory", "Usher", "memory", 6),
    ]:
        scale, form = units.get(measure, (1000, "{:.3f} ms"))
        ours, c, textual = (
            form.format(found[who, measure] * scale) for who in (name, "C", "Textual")
        )
        ratio = found[name, measure] / found["C", measure]
        at_most(title, f"{ours}; C {c}; Textual {textual}", ratio, limit)


def at_rest(usher: str) -> None:
    early, late = live.memory_over_a_million_keys(usher)
    figures = f"{late / 2**20:.1f} MiB; after 100,000, {early / 2**20:.1f} MiB"
    at_most("Memory after a million keys", figures, late / early, 1.02)
    wake_ups = live.idle_wake_ups(usher, seconds=5)
    row("Wake-ups in 5 idle seconds", str(wake_ups), "", "none", wake_ups == 0)


def against_pilot(usher: str, folder: Path) -> None:
    keys = 200_000
    tape = headless.tape(folder, "moves", "Down\nUp\n" * (keys // 2))
    rate = keys / headless.seconds([[usher, "test", tape]])[0]
    pilot = float(subprocess.check_output([*TWIN, "--pilot"]))
    figures = f"{rate:,.0f}; Textual's Pilot, which mostly waits, {pilot:.1f}"
    ratio = rate / pilot
    row("Headless keys a second", figures, f"{ratio:,.0f}", "at least 2,000", ratio >= 2000)


def scaling(usher: str, stacker: str, folder: Path) -> None:
    def long_tape(keys: int) -> list[str]:
        text = "Down\nUp\nEnter\nEscape\n" * (keys // 4)
        return [usher, "test", headless.tape(folder, f"long-{keys}", text)]

    def many_orders(count: int) -> list[str]:
        text = f'Open "orders"\nDown {count}\nEnter\nExpect Stack "Orders" "Order 1001"\n'
        state = headless.state_with_orders(folder, count)
        return [usher, "test", headless.tape(folder, f"orders-{count}", text), "--state", state]

    def deep_stack(depth: int) -> list[str]:
        text = f'Enter {depth}\nExpect "Level {depth}"\nEscape {depth}\nExpect Stack "Level 0"\n'
        return [stacker, "test", headless.tape(folder, f"deep-{depth}", text)]

    for title, command, size in [
        ("keys in a tape", long_tape, 20_000),
        ("orders", many_orders, 10_000),
        ("screens on a stack", deep_stack, 5_000),
    ]:
        small, large = headless.seconds([command(size), command(10 * size)])
        figures = f"{large:.3f} s; {size:,} take {small:.3f} s"
        at_most(f"{10 * size:,} {title}", figures, large / small, 12)

    states = [headless.state_with_orders(folder, count) for count in (100, 100_000)]
    short, long = live.focus_moves([[usher, "--state", state] for state in states])
    figures = f"{long * 1000:.3f} ms; among 100, {short * 1000:.3f} ms"
    at_most("Focus move among 100,000 orders", figures, long / short, 1.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("products", help="the folder with usher and stacker in it")
    parser.add_argument("--rounds", type=int, default=21, help="launches of each program")
    arguments = parser.parse_args()
    usher, stacker = (str(Path(arguments.products, name)) for name in ("usher", "stacker"))
    print("| Measure | Median | Ratio | Target | Met |\n|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        against_c(usher, folder, arguments.rounds)
        at_rest(usher)
        against_pilot(usher, folder)
        scaling(usher, stacker, folder)


if __name__ == "__main__":
    main()
