"""What every kind of test offers."""

import copy
import threading
from abc import ABC, abstractmethod
from collections.abc import Mapping
from pathlib import Path
from typing import Literal, Self

from interestingness.failure import Failure, Kind
from interestingness.recording import Recording
from interestingness.run import NO_LIMITS, Limits, Run
from interestingness.signatures import read_failures
from interestingness.workspace import Workspace

Polarity = Literal["zero", "nonzero"]
UNNAMED_INPUT = Path("input.mlir")


class Test(ABC):
    __test__ = False  # Not one of pytest's.

    polarity: Polarity | None = None  # The exit status that means "interesting", if known.
    serial_because: str | None = None  # Why two runs must not overlap, if they must not.
    workspace: Workspace | None = None
    recording: Recording | None = None  # Set for a shell script that hides errors.
    is_judged_by_status = False
    is_as_given = True  # False for a variant with another command.

    @abstractmethod
    def run(
        self, candidate: bytes, limits: Limits = NO_LIMITS, cancel: threading.Event | None = None
    ) -> Run:
        """Run once. Threads may call this at the same time."""

    def failures(self, run: Run) -> list[Failure]:
        """The failures that a run of this test shows, the most telling first."""
        return self._or_hidden(read_failures(run), run)

    def as_written(self) -> Self | None:
        """A variant for the last test of a result, if this one runs a copy of the user's script."""
        if not self.recording:
            return None
        variant = copy.copy(self)
        variant.recording, variant.is_judged_by_status = None, True
        return variant

    def _or_hidden(self, printed: list[Failure], run: Run) -> list[Failure]:
        """A shell's own "Segmentation fault" says less than the stack dump that it hides."""
        says_little = all(each.kind is Kind.SIGNAL and not each.frames for each in printed)
        if says_little and self.recording and run.hidden:
            return self.recording.failures(run.hidden)
        return printed

    def with_files(self, files: Mapping[Path, bytes]) -> Self:
        """A variant whose runs find these files in the working folder, in place of any real ones.

        Closing either closes both. A Python callable has no folder, and is given none.
        """
        variant = copy.copy(self)
        variant.workspace = self.workspace and self.workspace.with_files(files)
        return variant

    def close(self) -> None:
        if self.workspace:
            self.workspace.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
