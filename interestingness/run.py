"""One run of a test: the limits it is given and what it leaves."""

import re
import signal
from dataclasses import dataclass
from enum import Enum

_SHOWN_LINES = 12
_SHOWN_COLUMNS = 200
# A diagnostic names the file by its absolute path, which may crowd out the message.
_FOLDERS = re.compile(r"^/[^:]*/(?=[^/:]+:\d+:\d+: )")


class Ending(Enum):
    EXITED = "exited"
    TIMEOUT = "timed out"
    PROCESSOR_TIME = "used up its processor time"
    MEMORY = "ran out of memory"
    CANCELLED = "was cancelled"


@dataclass(frozen=True)
class Limits:
    seconds: float | None = None
    memory: int | None = None  # Resident bytes of the whole process tree.
    symbols: bool = False  # Symbolizing one stack dump can take fifty times the crash itself.
    forked: bool = False  # Fork a Python script from an interpreter that has its libraries loaded.
    processor_seconds: float | None = None  # Of the whole process tree.


NO_LIMITS = Limits()


@dataclass(frozen=True)
class Run:
    status: int  # Negative for a signal, as in `subprocess`.
    stdout: str = ""
    stderr: str = ""
    seconds: float = 0.0
    peak_memory: int = 0  # Bytes; 0 if the run was too small to measure.
    ending: Ending = Ending.EXITED
    processor_seconds: float = 0.0  # Of the program and the children that it waited for.
    hidden: "Run | None" = None  # A program that failed inside a script, which may not print it.

    @property
    def output(self) -> str:
        """Everything printed, standard error first."""
        return "\n".join(filter(None, (self.stderr, self.stdout)))

    @property
    def signal(self) -> str | None:
        """The signal that ended the program, or that a shell reports as 128 + its number."""
        number = -self.status if self.status < 0 else self.status - 128
        return _SIGNAL_NAMES.get(number) if self.ending is Ending.EXITED else None

    @property
    def outcome(self) -> str:
        if self.ending is not Ending.EXITED:
            return f"{self.ending.value} after {self.seconds:.1f} s"
        if self.status < 0:
            return f"killed by {self.signal or -self.status}"
        return f"exit status {self.status}"

    def describe(self) -> str:
        """The outcome and the start of the output, for an error message."""
        lines = self.output.strip().splitlines()
        shown = [_FOLDERS.sub("", line)[:_SHOWN_COLUMNS] for line in lines[:_SHOWN_LINES]]
        if len(lines) > len(shown):
            shown.append("...")
        return "\n    ".join([self.outcome + ("" if lines else ", no output"), *shown])


_SIGNAL_NAMES = {member.value: member.name for member in signal.Signals}
