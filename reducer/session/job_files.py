"""What a job reads and writes."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from reducer.errors import InputError
from reducer.options import Result
from reducer.output.file import STANDARD_STREAM, OutputFile, default_output


@dataclass(frozen=True, kw_only=True)
class Job:
    """At most one of `test`, `command`, `compare` and `pipeline` is given."""

    file: Path
    output: Path | None = None
    test: Path | None = None
    test_args: tuple[str, ...] = ()
    command: tuple[str, ...] = ()
    compare: tuple[str, str] | None = None
    pipeline: str | None = None
    resume: bool = False
    report: Path | None = None
    issue: Path | None = None


class JobFiles:
    def __init__(self, job: Job, notify: Callable[[str], object]) -> None:
        self._notify = notify
        read = Path("/dev/stdin") if job.file == STANDARD_STREAM else job.file
        self._taken = [Path(path) for path in (read, job.test, *job.command[:1]) if path]
        self._best: str | None = None
        self._has_warned = False
        self.output = self._claim(job.output or default_output(job.file))
        self.report = self._claim(job.report) if job.report else None
        self.issue = self._claim(job.issue) if job.issue else None

    def keep(self, text: str) -> None:
        """Save an improvement. A disk that is full now may have room by the end."""
        self._best = text
        try:
            if not self.output.is_stream:
                self.output.write(text)
        except InputError as error:
            if not self._has_warned:
                self._notify(f"{error}; going on")
            self._has_warned = True

    def salvage(self) -> None:
        """Leave the last improvement where the result would have gone."""
        if self._best is not None:
            self._write(self._best)
            self._notify(f"The last file that passed the test went to {self.output}")

    def write_result(self, result: Result) -> Path | None:
        """Return where the one-pass form went, if anywhere."""
        self._write(result.text)
        if not result.one_pass or self.output.is_stream:
            return None
        beside = self._claim(self.output.path.with_suffix(".one-pass.mlir"))
        beside.write(result.one_pass.text)
        return beside.path

    def _write(self, text: str) -> None:
        try:
            self.output.write(text)
        except InputError as error:
            self._notify(text)
            raise InputError(f"{error}. The result is printed above.") from None

    def _claim(self, path: Path) -> OutputFile:
        file = OutputFile(path, self._taken, self._notify)
        self._taken += [] if file.is_stream else [path]
        return file
