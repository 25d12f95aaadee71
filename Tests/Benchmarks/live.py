"""The measures that need a terminal."""

import time
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass
from statistics import median

from terminal import DOWN, ENTER, ESCAPE, UP, Terminal

NEXT_TAB, INSPECTOR = b"\x0e", b"\x14"


@dataclass(frozen=True)
class Subject:
    name: str
    command: list[str]
    # Text that shows only once Enter has pushed a screen.
    pushed: bytes
    first_keys: bytes = b""
    quiet: float = 0.01
    repeats: int = 10


def medians(subjects: list[Subject], rounds: int) -> dict[tuple[str, str], float]:
    """By subject and measure. They take turns, so that a busy moment costs them all alike."""
    samples: dict[tuple[str, str], list[float]] = defaultdict(list)
    for _ in range(rounds):
        for subject in subjects:
            for measure, value in _one_run(subject):
                samples[subject.name, measure].append(value)
    return {key: median(values) for key, values in samples.items()}


def _one_run(subject: Subject) -> list[tuple[str, float]]:
    with Terminal(subject.command, subject.quiet) as terminal:
        found = [("launch", terminal.launch.seconds)]
        if subject.first_keys:
            terminal.press(subject.first_keys)
        for key in [DOWN, UP] * subject.repeats:
            reply = terminal.press(key)
            found += [("move", reply.seconds), ("bytes", len(reply.data))]
        for _ in range(subject.repeats):
            found.append(("push", terminal.press(ENTER, until=subject.pushed).seconds))
            terminal.press(ESCAPE)
        return [*found, ("memory", terminal.resident_bytes())]


def focus_moves(commands: list[list[str]]) -> list[float]:
    """The median time of a focus move in each of several programs, which run side by side."""
    with ExitStack() as stack:
        terminals = [stack.enter_context(Terminal(command)) for command in commands]
        turns = [[each.press(key).seconds for each in terminals] for key in [DOWN, UP] * 100]
    return [median(times) for times in zip(*turns, strict=True)]


def memory_over_a_million_keys(usher: str) -> tuple[int, int]:
    """Resident bytes after a tenth of the keys and after all. Each lap starts and ends a flow."""
    lap = [DOWN, UP, ENTER, ENTER, ESCAPE, ESCAPE, NEXT_TAB, ENTER, ENTER, ESCAPE, ESCAPE]
    lap += [NEXT_TAB, DOWN, UP, NEXT_TAB]
    # Ending on another tab each time makes sure of a frame to wait for.
    halves = [b"".join(lap * 3 + lap[:7]), b"".join(lap[7:])]
    turns = 1_000_000 // (4 * len(lap)) + 1
    with Terminal([usher], quiet=0) as terminal:
        readings = []
        for count in (turns // 10, turns - turns // 10):
            for _ in range(count):
                terminal.press(halves[0], until=b"1003")
                terminal.press(halves[1], until=b"Lifetime")
            readings.append(terminal.resident_bytes())
        return readings[0], readings[1]


def idle_wake_ups(usher: str, seconds: int) -> int:
    with Terminal([usher]) as terminal:
        terminal.press(DOWN)
        # Dispatch retires its spare threads after about five seconds.
        time.sleep(7)
        before = terminal.context_switches()
        time.sleep(seconds)
        return terminal.context_switches() - before
