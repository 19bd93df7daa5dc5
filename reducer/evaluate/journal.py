"""Verdicts on disk, so that a resumed reduction repeats no test."""

import hashlib
import json
import threading
from contextlib import suppress
from typing import IO

from interestingness import Run, Verdict
from interestingness.failure import Failure, Kind

# The search reads only the start of a failure, for the operation that it points at.
_KEPT_OUTPUT = 1 << 16


class Journal:
    """A line of JSON for each verdict and each saved result, under one that names the set-up."""

    def __init__(self, file: IO[bytes], test: str) -> None:
        """The file is unbuffered and open for appending. What it holds is read at once.

        `test` describes the test as it was given, with what its object does not show.
        """
        self._file, self._lock = file, threading.Lock()
        self._test, self._setup = test, ""
        self._earlier: list[dict[str, str]] = []
        file.seek(0)
        for line in file.read().splitlines():
            with suppress(ValueError):  # A kill may have cut the last line short.
                if isinstance(entry := json.loads(line), dict):
                    self._earlier.append(entry)

    def continues(self, setup: str, result: str) -> bool:
        """Say whether the earlier verdicts are from this set-up, and led to this result."""
        self._setup = _digest(setup + self._test)
        is_same = self._earlier[:1] == [{"setup": self._setup}]
        return is_same and {"saved": _digest(result)} in self._earlier

    def earlier_verdicts(self) -> dict[str, Verdict]:
        return {entry["case"]: _verdict(entry) for entry in self._earlier if "case" in entry}

    def start(self, setup: str | None = None) -> None:
        """Drop what is on disk, and begin again under a new set-up or the same."""
        self._setup = _digest(setup + self._test) if setup else self._setup
        with self._lock, suppress(OSError):
            self._file.truncate(0)
        self._append({"setup": self._setup})

    def record(self, key: str, verdict: Verdict) -> None:
        entry = {"case": key}
        if verdict:
            entry["output"] = verdict.run.output[:_KEPT_OUTPUT]
        if verdict.failure and verdict.failure.line:
            entry["line"] = str(verdict.failure.line)
        self._append(entry)

    def record_result(self, text: str) -> None:
        self._append({"saved": _digest(text)})

    def _append(self, entry: dict[str, str]) -> None:
        # A full disk costs only the runs that a resumed reduction would have saved.
        with self._lock, suppress(OSError, ValueError):
            self._file.write(b"\n" + json.dumps(entry).encode())


def _verdict(entry: dict[str, str]) -> Verdict:
    """Of the failure, only the line is kept, which tells the search where to start."""
    failure = Failure(Kind.DIAGNOSTIC, line=int(entry["line"])) if "line" in entry else None
    return Verdict("output" in entry, Run(0, stderr=entry.get("output", "")), failure=failure)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()
