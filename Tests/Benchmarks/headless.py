"""The measures that run tapes, and the files that they need."""

import json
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


def tape(folder: Path, name: str, text: str) -> str:
    path = folder / f"{name}.tape"
    path.write_text(text + "Expect Leaks 0\n")
    return str(path)


def state_with_orders(folder: Path, count: int) -> str:
    orders = [{"number": 1001 + index, "product": "monthly"} for index in range(count)]
    state = {"version": 1, "tab": "Orders", "places": {}, "orders": orders}
    path = folder / f"orders-{count}.json"
    path.write_text(json.dumps(state))
    return str(path)
