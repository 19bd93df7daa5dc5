"""Wrong code: two commands that both succeed and give different answers."""

import copy
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from interestingness import shell
from interestingness.arguments import folders_of_line
from interestingness.difference import Difference, DifferenceKind, Tolerance
from interestingness.failure import Failure, Kind
from interestingness.layout import Layout, located
from interestingness.noise import Noise
from interestingness.run import NO_LIMITS, Ending, Limits, Run
from interestingness.runners.programs import forkable
from interestingness.sandbox import Sandbox
from interestingness.shared_files import shared_file_warning
from interestingness.signatures import read_failures
from interestingness.test import UNNAMED_INPUT, Test
from interestingness.workspace import Workspace

if TYPE_CHECKING:
    from interestingness.numbers.output import Output

# glibc fills fresh and freed memory according to MALLOC_PERTURB_.
_HEAP_FILLING, _OTHER_HEAP_FILLING = "165", "90"
_SHOWN_CHARACTERS = 500
_SEARCHED_CHARACTERS = 1 << 16
_COMPLAINT = re.compile(
    r"^(?:\S+: )?(?:error\b|Unknown command line argument)|: (?:command )?not found$",
    re.IGNORECASE | re.MULTILINE,
)
# A harness may print its distance from the truth under this label.
_MEASURED_ERROR = re.compile(r"error: *(?:[-+.\de]+|nan|inf) *$", re.IGNORECASE | re.MULTILINE)
_WITHIN_ROUNDING = {DifferenceKind.ROUNDING, DifferenceKind.ZERO_SIGN}


@dataclass(frozen=True)
class ComparedRun(Run):
    """Its status is 0 if there are differences. Its `stdout` shows both outputs, or what failed."""

    differences: tuple[Difference, ...] = ()
    has_answers: bool = False
    """No command failed, and the first is repeatable."""
    reference: "Output | None" = field(default=None, compare=False, repr=False)
    """The first command's numbers, from a test that has no second."""


@dataclass(frozen=True)
class _Answer:
    text: str
    files: tuple[bytes, ...]

    def without(self, noise: Noise) -> Self:
        return type(self)(noise.removed_from(self.text), self.files)

    @cached_property
    def output(self) -> "Output":
        from interestingness.numbers.output import read_output

        try:
            return read_output(self.text, self.files)
        except ValueError as error:
            raise _NoAnswer(f"A NumPy file that a command wrote cannot be read: {error}.") from None

    def __str__(self) -> str:
        saved = self.output.results if self.files else ()
        text = self.text.strip() or " ".join(str(result.values) for result in saved)
        return text[:_SHOWN_CHARACTERS] + " ..." * (len(text) > _SHOWN_CHARACTERS)


@dataclass
class _Baseline:
    """What the first differing runs, which are the input's, settle for all candidates."""

    tolerance: Tolerance | None
    noise: Noise | None = None


class _NoAnswer(Exception):
    """A command failed, or cannot be trusted."""


class Comparison(Test):
    """Each command is a line of shell. The first is the reference, and must be repeatable.

    Without `rtol` and `atol`, the first input that differs draws the line between rounding and a
    wrong value.
    """

    polarity = "zero"
    workspace: Workspace

    def __init__(
        self,
        first: str,
        second: str,
        *,
        input_path: Path = UNNAMED_INPUT,
        cwd: Path | None = None,
        rtol: float | None = None,
        atol: float | None = None,
    ) -> None:
        cwd = (cwd or Path.cwd()).resolve()
        self.commands: tuple[str, ...] = (first, second)
        by_hand = None if rtol is None and atol is None else Tolerance(rtol or 0.0, atol or 0.0)
        self._baseline = _Baseline(by_hand)
        text = f"{first}\n{second}"
        layout = Layout(cwd, located(input_path, cwd), folders=folders_of_line(text, cwd))
        self.serial_because = shared_file_warning(text, layout)
        self.workspace = Workspace(layout)

    def with_commands(self, *commands: str) -> Self:
        """Other commands, judged alike and in the same scratch folders."""
        variant = copy.copy(self)
        variant.commands = commands
        return variant

    def run(
        self, candidate: bytes, limits: Limits = NO_LIMITS, cancel: threading.Event | None = None
    ) -> ComparedRun:
        runs: list[Run] = []

        def answer(which: int, filling: str = _HEAP_FILLING) -> _Answer:
            layout = self.workspace.layout
            line = shell.with_candidate(
                forkable(self.commands[which]), layout.candidate, layout.cwd
            )
            with self.workspace.holding(candidate) as sandbox:
                argv = ["sh", "-c", line, "sh", str(sandbox.candidate)]
                run = self.workspace.run(
                    argv, sandbox, limits, cancel, whole_output=True, MALLOC_PERTURB_=filling
                )
                files = _array_files(sandbox)
            runs.append(run)
            return _checked(run, files, ("first", "second")[which])

        try:
            first = answer(0)
            if len(self.commands) == 1:
                reference = first.without(self._baseline.noise or Noise()).output
                return _summary(runs, "", has_answers=True, reference=reference)
            found = self._differences(first, second := answer(1), answer)
        except _NoAnswer as reason:
            return _summary(runs, str(reason))
        text = f"first:  {first}\nsecond: {second}" if found else "Both commands give the same."
        return _summary(runs, text, tuple(found), has_answers=True)

    def failures(self, run: Run) -> list[Failure]:
        return [
            Failure(
                Kind.DIFFERENCE,
                found.kind.value,
                excerpt=f"{run.stdout}\n{found}",
                words=str(found),
            )
            for found in (run.differences if isinstance(run, ComparedRun) else ())
        ]

    def _differences(
        self, first: _Answer, second: _Answer, answer: Callable[[int, str], _Answer]
    ) -> list[Difference]:
        from interestingness.numbers.compare import differences, fitted_tolerance

        if first == second:
            return []
        baseline, again = self._baseline, None
        if baseline.noise is None:
            again = answer(0, _OTHER_HEAP_FILLING)
            baseline.noise = Noise.between(first.text, again.text)
        ours, theirs = (one.without(baseline.noise).output for one in (first, second))
        tolerance = baseline.tolerance or fitted_tolerance(ours, theirs)
        if not (found := differences(ours, theirs, tolerance)):
            if again and baseline.noise.fields:
                raise _NoAnswer("The outputs differ only where the first changes from run to run.")
            return []
        baseline.tolerance = tolerance
        # A difference proves nothing if the program reads uninitialized memory.
        again = again or answer(0, _OTHER_HEAP_FILLING)
        if again != first:
            repeated = again.without(baseline.noise).output
            changes = {change.kind for change in differences(ours, repeated, tolerance)}
            found = [one for one in found if one.kind not in changes]
            if changes - _WITHIN_ROUNDING or not found:
                raise _NoAnswer("The first command's output changes from run to run.")
        return found


def _array_files(sandbox: Sandbox) -> tuple[bytes, ...]:
    written = sorted(sandbox.written().items())
    return tuple(stored.read_bytes() for path, stored in written if path.match("*.np[yz]"))


def _checked(run: Run, files: tuple[bytes, ...], which: str) -> _Answer:
    """A filter at the end of a pipe hides the status, so what was printed counts too."""
    printed = Run(0, _MEASURED_ERROR.sub("", run.stdout[:_SEARCHED_CHARACTERS]), run.stderr)
    if run.status or run.ending is not Ending.EXITED:
        raise _NoAnswer(f"The {which} command failed: {run.outcome}")
    if read_failures(printed) or _COMPLAINT.search(run.stderr):
        raise _NoAnswer(f"The {which} command printed an error.\n{printed.stdout}".strip())
    if not (run.stdout.strip() or files):
        raise _NoAnswer(f"The {which} command printed nothing.")
    return _Answer(run.stdout, files)


def _summary(
    runs: list[Run],
    text: str,
    differences: tuple[Difference, ...] = (),
    *,
    has_answers: bool = False,
    reference: "Output | None" = None,
) -> ComparedRun:
    return ComparedRun(
        status=int(not differences),
        stdout=text,
        stderr="" if has_answers else runs[-1].stderr[:_SEARCHED_CHARACTERS],
        seconds=sum(run.seconds for run in runs),
        peak_memory=max(run.peak_memory for run in runs),
        ending=runs[-1].ending,
        differences=differences,
        has_answers=has_answers,
        reference=reference,
    )
