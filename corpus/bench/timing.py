"""Runs a command against the clock."""

import os
import re
import signal
import statistics
import subprocess
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Literal, NamedTuple

_GRACE_SECONDS = 3


class TimedRun(NamedTuple):
    ended: Literal["done", "failed", "capped"]
    seconds: float
    peak_mb: float
    """Of the command's own process, without the compilers that it starts."""


def timed(
    command: Sequence[str | Path], folder: Path, cap: float, env: Mapping[str, str] | None = None
) -> TimedRun:
    """Run a command in a folder, with its output in `log`; interrupt it at the cap."""
    with (folder / "log").open("w") as log:
        start = time.monotonic()
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=env,
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
    watch = _Watch(process.pid, start + cap)
    watch.start()
    try:
        # Waiting with a timeout polls, which would add up to 50 ms to each figure.
        status = process.wait()
        seconds = time.monotonic() - start
    finally:
        watch.finished.set()
        _signal(process.pid, signal.SIGKILL)
    if seconds >= cap:
        return TimedRun("capped", cap, watch.peak_mb)
    return TimedRun("failed" if status else "done", seconds, watch.peak_mb)


def seconds_of(command: Sequence[str | Path], folder: Path, repeats: int = 1) -> float:
    """Return the median time of a command that must succeed."""
    timings = [timed(command, folder, cap=600) for _ in range(repeats)]
    if any(timing.ended != "done" for timing in timings):
        raise RuntimeError(f"{command} did not succeed:\n{(folder / 'log').read_text()[-2000:]}")
    return statistics.median(timing.seconds for timing in timings)


def _signal(group: int, number: int) -> None:
    with suppress(ProcessLookupError):
        os.killpg(group, number)


class _Watch(Thread):
    """Follows a process's memory, and stops it at a deadline."""

    def __init__(self, pid: int, deadline: float) -> None:
        super().__init__(daemon=True)
        self._pid, self._deadline = pid, deadline
        self.finished = Event()
        self.peak_mb = 0.0

    def run(self) -> None:
        while not self.finished.wait(0.05):
            # The kernel's high-water mark misses no spike between two looks, as psutil would.
            with suppress(OSError):
                status = Path(f"/proc/{self._pid}/status").read_text()
                if peak := re.search(r"VmHWM:\s*(\d+)", status):
                    self.peak_mb = int(peak[1]) * 1024 / 1e6
            if time.monotonic() > self._deadline:
                _signal(self._pid, signal.SIGINT)
                if not self.finished.wait(_GRACE_SECONDS):
                    _signal(self._pid, signal.SIGKILL)
                return
