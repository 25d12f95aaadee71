"""The measures that run tapes, and the files that they need."""

import json
import re
import subprocess
import time
from pathlib import Path
from statistics import median


def seconds(commands: list[list[str]], rounds: int = 5) -> list[float]:
    """The median time of each command, start-up included. They take turns, and must succeed."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, samples in zip(commands, times, strict=True):
            start = time.perf_counter()
            subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
            samples.append(time.perf_counter() - start)
    return [median(samples) for samples in times]


def exploration(command: list[str]) -> tuple[float, str]:
    """Steps a second, and the report."""
    start = time.perf_counter()
    report = subprocess.run(command, check=False, capture_output=True, text=True).stdout
    steps = int(re.findall(r"(\d+) steps", report)[0])
    return steps / (time.perf_counter() - start), report


def tape(folder: Path, name: str, text: str, leaks: int = 0) -> str:
    path = folder / f"{name}.tape"
    path.write_text(f"{text}Expect Leaks {leaks}\n")
    return str(path)


def state_with_orders(folder: Path, count: int) -> str:
    orders = [{"number": 1001 + index, "product": "monthly"} for index in range(count)]
    state = {"version": 1, "tab": "Orders", "places": {}, "orders": orders}
    path = folder / f"orders-{count}.json"
    path.write_text(json.dumps(state))
    return str(path)
