"""The front end that starts the user's own `*-opt` tool."""

import contextlib
import os
import re
import shlex
import signal
import subprocess
import threading
from collections.abc import Sequence
from pathlib import Path

from interestingness import forbid_core_files

UNKNOWN_FLAG = "Unknown command line argument"
_GENERIC = ("--mlir-print-op-generic",)
_LOCATIONS = ("--mlir-print-debuginfo",)
_NO_PASSES = ("--pass-pipeline=any()",)
_ERROR = re.compile(r"^<stdin>:(\d+:\d+: error: .*)", re.MULTILINE)
# Far more than reading and printing take, so that only a tool that hangs is stopped.
_SECONDS, _SECONDS_PER_BYTE = 20, 1e-5

_Process = subprocess.Popen[bytes]


def generic_flags(locations: bool) -> tuple[str, ...]:
    return _GENERIC + _LOCATIONS * locations


class Launcher:
    """Starts our own compiler calls, counts them, and ends whatever is left.

    Most of a call on a small file is the compiler's start-up. So for a call that is made for each
    candidate, the next process is started ahead and waits for its input while the test runs.
    """

    def __init__(self) -> None:
        forbid_core_files()
        self.starts = 0
        self._waiting: dict[tuple[str, ...], _Process] = {}
        self._alive: set[_Process] = set()
        self._lock = threading.Lock()
        self._closed = False

    def run(self, argv: tuple[str, ...], stdin: bytes, again: bool = False) -> bytes:
        """Return standard output, or raise ValueError with the tool's complaint."""
        with self._lock:
            process = self._waiting.pop(argv, None) or self._start(argv)
        try:
            out, err = process.communicate(stdin, _SECONDS + _SECONDS_PER_BYTE * len(stdin))
        except subprocess.TimeoutExpired:
            raise ValueError("the tool did not finish") from None
        finally:
            self._end(process)
        if again:
            self.start_ahead(argv)
        if process.returncode:
            errors = err.decode(errors="replace")
            located = _ERROR.search(errors)
            said = located[1] if located else errors.partition("\n")[0]
            raise ValueError(said[:500] or f"the tool ended with status {process.returncode}")
        return out

    def start_ahead(self, argv: tuple[str, ...]) -> None:
        with self._lock, contextlib.suppress(ValueError):
            if argv not in self._waiting:
                self._waiting[argv] = self._start(argv)

    def close(self) -> None:
        with self._lock:
            self._closed = True
        for process in list(self._alive):
            self._end(process)

    def _start(self, argv: tuple[str, ...]) -> _Process:
        if self._closed:
            raise ValueError("the session is over")
        try:
            process = subprocess.Popen(
                argv,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
                start_new_session=True,
            )
        except OSError as error:
            raise ValueError(f"cannot start {argv[0]}: {error.strerror}") from None
        self._alive.add(process)
        self.starts += 1
        return process

    def _end(self, process: _Process) -> None:
        with process, contextlib.suppress(ProcessLookupError):
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
        self._alive.discard(process)


class OptTool:
    """A program with `mlir-opt`'s flags."""

    def __init__(self, argv: Sequence[str], launcher: Launcher, guessed: bool = False) -> None:
        self.argv = tuple(argv)
        self.guessed = guessed
        self.name = shlex.join([Path(argv[0]).name, *argv[1:]])
        self.launcher = launcher
        self._can_print = False

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        # Before LLVM 17 a tool runs a reproducer's passes unasked, unless it is given others.
        instead = _NO_PASSES * (b"mlir_reproducer" in source)
        return self._print(source, generic_flags(locations) + instead)

    def to_custom(self, generic: str, locations: bool = False) -> str:
        return self._print(generic.encode(), _LOCATIONS * locations, again=True)

    def verify(self, generic: str) -> bool:
        """Also turn down what crashes the printer, unless nothing has printed: that is the bug."""
        with contextlib.suppress(ValueError):
            self.to_custom(generic)
            self._can_print = True
            return True
        if not self._can_print:
            with contextlib.suppress(ValueError):
                self._print(generic.encode(), _GENERIC, again=True)
                return True
        return False

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        return self._print(generic.encode(), (*flags, *generic_flags(" loc(" in generic)))

    def accepts(self, flag: str) -> bool:
        """Say whether the tool knows a flag."""
        try:
            self.launcher.run((*self.argv, flag), b"")
        except ValueError as error:
            return UNKNOWN_FLAG not in str(error)
        return True

    def _print(self, source: bytes, flags: tuple[str, ...], again: bool = False) -> str:
        return self.launcher.run(self.argv + flags, source, again).decode(errors="replace")
