"""Wrong code: two commands that both succeed and print different things."""

import threading
from dataclasses import replace
from pathlib import Path

from interestingness import shell
from interestingness.failure import Failure, Kind
from interestingness.mirror import Layout, Mirror
from interestingness.run import NO_LIMITS, Ending, Limits, Run
from interestingness.test import UNNAMED_INPUT, Test, located
from interestingness.workspace import Workspace

# glibc fills fresh and freed memory according to MALLOC_PERTURB_.
_HEAP_FILLING, _OTHER_HEAP_FILLING = "165", "90"
_SHOWN_CHARACTERS = 500


class Comparison(Test):
    """Each command is a line of shell. The first is the reference, and must be repeatable."""

    polarity = "zero"
    workspace: Workspace

    def __init__(
        self, first: str, second: str, *, input_path: Path = UNNAMED_INPUT, cwd: Path | None = None
    ) -> None:
        cwd = (cwd or Path.cwd()).resolve()
        candidate = located(input_path, cwd)
        self.commands = (first, second)
        self._lines = [shell.with_candidate(line, candidate, cwd) for line in self.commands]
        written = shell.written_files(f"{first}\n{second}")
        self.serial_because = shell.shared_file_warning(written)
        self.workspace = Workspace(Layout(cwd, candidate, (), shell.private_files(written, cwd)))

    def run(
        self, candidate: bytes, limits: Limits = NO_LIMITS, cancel: threading.Event | None = None
    ) -> Run:
        runs: list[Run] = []

        def output(mirror: Mirror, which: int, filling: str) -> str | None:
            mirror.place(candidate)
            argv = ["sh", "-c", self._lines[which], "sh", str(mirror.candidate)]
            runs.append(self.workspace.run(argv, mirror, limits, cancel, MALLOC_PERTURB_=filling))
            succeeded = runs[-1].status == 0 and runs[-1].ending is Ending.EXITED
            return runs[-1].stdout if succeeded else None

        with self.workspace.holding(candidate) as mirror:
            if (first := output(mirror, 0, _HEAP_FILLING)) is None:
                return _summary(runs, 1, f"The first command failed: {runs[-1].outcome}")
            if (second := output(mirror, 1, _HEAP_FILLING)) is None:
                return _summary(runs, 1, f"The second command failed: {runs[-1].outcome}")
            if first == second:
                return _summary(runs, 1, "Both commands print the same.")
            # A difference proves nothing if the program reads uninitialized memory or the clock.
            if output(mirror, 0, _OTHER_HEAP_FILLING) != first:
                return _summary(runs, 1, "The first command's output changes from run to run.")
        shown = (text.strip()[:_SHOWN_CHARACTERS] for text in (first, second))
        return _summary(runs, 0, "first:  {}\nsecond: {}".format(*shown))

    def failures(self, run: Run) -> list[Failure]:
        differs = run.status == 0 and run.ending is Ending.EXITED
        return [Failure(Kind.DIFFERENCE, excerpt=run.stdout)] if differs else []


def _summary(runs: list[Run], status: int, text: str) -> Run:
    return replace(
        runs[-1],
        status=status,
        stdout=text,
        seconds=sum(run.seconds for run in runs),
        peak_memory=max(run.peak_memory for run in runs),
    )
