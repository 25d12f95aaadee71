"""A program in a pseudo-terminal of 80 by 24, timed from outside."""

import fcntl
import os
import re
import select
import signal
import struct
import termios
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Self

ENVIRONMENT = {"TERM": "xterm-256color", "LANG": "C.UTF-8", "PATH": os.environ["PATH"]}
DOWN, UP, ENTER, ESCAPE = b"\x1bOB", b"\x1bOA", b"\r", b"\x1b"


@dataclass(frozen=True)
class Reply:
    """What a program wrote, and how long its last byte took."""

    seconds: float
    data: bytes


class Terminal:
    def __init__(self, command: list[str], quiet: float = 0.01) -> None:
        """A frame is over once nothing has been written for `quiet` seconds."""
        self.quiet = quiet
        self.master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        files = [(os.POSIX_SPAWN_OPEN, 0, os.ttyname(slave), os.O_RDWR, 0)]
        files += [(os.POSIX_SPAWN_DUP2, 0, 1), (os.POSIX_SPAWN_DUP2, 0, 2)]
        start = time.perf_counter()
        self.pid = os.posix_spawn(command[0], command, ENVIRONMENT, file_actions=files, setsid=True)
        self.launch = self._read(start, b"quit")
        os.close(slave)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        os.kill(self.pid, signal.SIGKILL)
        os.waitpid(self.pid, 0)
        os.close(self.master)

    def press(self, keys: bytes, until: bytes = b"") -> Reply:
        start = time.perf_counter()
        os.write(self.master, keys)
        return self._read(start, until)

    def resident_bytes(self) -> int:
        return 1024 * _field_total("VmRSS", Path(f"/proc/{self.pid}/status"))

    def context_switches(self) -> int:
        statuses = Path(f"/proc/{self.pid}/task").glob("*/status")
        return sum(_field_total("ctxt_switches", status) for status in statuses)

    def _read(self, start: float, until: bytes) -> Reply:
        data, end = b"", start
        while True:
            is_whole = bool(data) and until in data
            if select.select([self.master], [], [], self.quiet if is_whole else 30)[0]:
                data += os.read(self.master, 1 << 16)
                end = time.perf_counter()
            elif is_whole:
                return Reply(end - start, data)
            else:
                raise TimeoutError(f"waited for {until!r}, and got {data[-200:]!r}")


def _field_total(name: str, status: Path) -> int:
    return sum(int(number) for number in re.findall(rf"{name}:\s+(\d+)", status.read_text()))
