"""The measures that compare a size with ten times that size."""

from pathlib import Path

import headless
import live
from table import at_most

KEYS = 200_000


def measure(usher: str, stacker: str, folder: Path) -> None:
    def test(program: str, text: str, *flags: str, leaks: int = 0) -> list[str]:
        name = str(len(list(folder.iterdir())))
        return [program, "test", headless.tape(folder, name, text, leaks), *flags]

    def long_tape(keys: int) -> list[str]:
        return test(usher, "Down\nUp\nEnter\nEscape\n" * (keys // 4))

    def many_orders(count: int) -> list[str]:
        text = f'Open "orders"\nDown {count}\nEnter\nExpect Stack "Orders" "Order 1001"\n'
        return test(usher, text, "--state", headless.state_with_orders(folder, count))

    def deep_stack(depth: int) -> list[str]:
        text = f'Enter {depth}\nExpect "Level {depth}"\nEscape {depth}\nExpect Stack "Level 0"\n'
        return test(stacker, text)

    def leaked(count: int, then: str = "") -> list[str]:
        return test(
            usher, "Set Flow lab\n" + 'Select "Forgotten"\nEscape\n' * count + then, leaks=count
        )

    def alive(count: int, then: str = "") -> list[str]:
        text = f'Open "flows"\nEnter {count - 1}\nExpect Alive "NestingFlow" {count}\n'
        return test(stacker, f"{text}{then}Escape {count}\n")

    def buttons(count: int) -> list[str]:
        return test(stacker, f'Open "{count}"\nSelect "Button {count}"\nExpect "Level 1"\n')

    for title, command, size in [
        ("keys in a tape", long_tape, 20_000),
        ("orders", many_orders, 10_000),
        ("screens on a stack", deep_stack, 5_000),
        ("leaked coordinators", leaked, 500),
        ("live coordinators", alive, 500),
        ("buttons to Select among", buttons, 2_000),
    ]:
        small, large = headless.seconds([command(size), command(10 * size)])
        figures = f"{large:.3f} s; {size:,} take {small:.3f} s"
        at_most(f"{10 * size:,} {title}", figures, large / small, 12)

    moves = "Down\nUp\n" * (KEYS // 2)
    for title, command in [("leaked", leaked), ("live", alive)]:
        times = headless.seconds(
            [command(count, then) for count in (5, 5_000) for then in (moves, "")]
        )
        few, many = ((times[index] - times[index + 1]) / KEYS * 1e6 for index in (0, 2))
        figures = f"{many:.1f} µs; among 5, {few:.1f} µs"
        at_most(f"Headless key among 5,000 {title} coordinators", figures, many / few, 1.2)

    states = [headless.state_with_orders(folder, count) for count in (100, 100_000)]
    short, long = live.focus_moves([[usher, "--state", state] for state in states])
    figures = f"{long * 1000:.3f} ms; among 100, {short * 1000:.3f} ms"
    at_most("Focus move among 100,000 orders", figures, long / short, 1.2)
