"""What every kind of test offers."""

import threading
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Literal, Self

from interestingness.failure import Failure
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

    @abstractmethod
    def run(
        self, candidate: bytes, limits: Limits = NO_LIMITS, cancel: threading.Event | None = None
    ) -> Run:
        """Run once. Threads may call this at the same time."""

    def failures(self, run: Run) -> list[Failure]:
        """The failures that a run of this test shows, the most telling first."""
        return read_failures(run)

    def close(self) -> None:
        if self.workspace:
            self.workspace.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def located(path: Path | str, cwd: Path) -> Path:
    """An absolute path with no links among its folders; the last name stays as it is."""
    whole = cwd / path
    return whole.parent.resolve() / whole.name
