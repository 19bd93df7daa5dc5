"""A session from files to files, as the `reduce` command runs it."""

import shlex
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from interestingness import Command, Comparison, Script, Test
from reducer.intake.source import UNNAMED, InputError, read_source
from reducer.plugins import load_plugins
from reducer.session.options import Listener, Options, Result
from reducer.session.output import STANDARD_STREAM, OutputFile, default_output
from reducer.session.reports import ISSUE_FILE, issue_markdown, report_json
from reducer.session.session import Session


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


class Outcome(NamedTuple):
    result: Result
    output: Path
    one_pass_output: Path | None
    interrupted: bool


def run_job(job: Job, options: Options, listener: Listener) -> Outcome:
    """After KeyboardInterrupt, return the best so far; raise it again if there is none."""
    files = _Files(job, listener)
    source = read_source(job.file)
    name = job.file if job.file.is_file() else UNNAMED
    options = replace(
        options,
        defined=options.defined or bool(job.compare),
        opt=options.opt or ("reduce-opt" if job.pipeline else None),
    )
    listener = replace(listener, on_improved=files.keep)
    with Session(source, _test_of(job, name), options, listener, name) as session:
        del source
        try:
            if job.resume:
                _resume(session, files.output, listener)
            result, interrupted = session.reduce(), False
        except KeyboardInterrupt:
            listener.on_note("Interrupted; testing the best file so far once more")
            if not (so_far := session.best_so_far()):
                raise
            result, interrupted = so_far, True
        one_pass_output = files.write_result(result)
        if files.issue:
            files.issue.write(issue_markdown(result, session.compiler_version(), _how_to_run(job)))
    if files.report:
        files.report.write(report_json(result, interrupted))
    return Outcome(result, files.output.path, one_pass_output, interrupted)


class _Files:
    def __init__(self, job: Job, listener: Listener) -> None:
        self._notify = listener.on_note
        self._taken = [path for path in (job.file, job.test) if path and path != STANDARD_STREAM]
        self._has_warned = False
        self.output = self._claim(job.output or default_output(job.file))
        self.report = job.report and self._claim(job.report)
        self.issue = job.issue and self._claim(job.issue)

    def keep(self, text: str) -> None:
        """Save an improvement. A disk that is full now may have room by the end."""
        try:
            if not self.output.is_stream:
                self.output.write(text)
        except InputError as error:
            if not self._has_warned:
                self._notify(f"{error}; going on")
            self._has_warned = True

    def write_result(self, result: Result) -> Path | None:
        """Return where the one-pass form went, if anywhere."""
        try:
            self.output.write(result.text)
        except InputError as error:
            print(result.text, end="", file=sys.stderr)
            raise InputError(f"{error}. The result is printed above.") from None
        if not result.one_pass or self.output.is_stream:
            return None
        beside = self._claim(self.output.path.with_suffix(".one-pass.mlir"))
        beside.write(result.one_pass.text)
        return beside.path

    def _claim(self, path: Path) -> OutputFile:
        file = OutputFile(path, self._taken, self._notify)
        self._taken += [] if file.is_stream else [path]
        return file


def _resume(session: Session, output: OutputFile, listener: Listener) -> None:
    if output.is_stream or not output.path.exists():
        listener.on_note("There is no earlier result to resume from; starting from the input")
    elif session.resume_from(read_source(output.path)):
        listener.on_note(f"Resuming from {output.path}")
    else:
        listener.on_note(f"{output.path} does not show this failure; starting from the input")


def _test_of(job: Job, name: Path) -> Test | None:
    if job.test:
        return Script(job.test, job.test_args, input_path=name)
    if job.command:
        return Command(job.command, input_path=name)
    if job.compare:
        return Comparison(*job.compare, input_path=name)
    if job.pipeline:
        from interestingness import Forked

        makers, errors = load_plugins("reducer.pipeline_tests")
        if not makers:
            raise InputError("; ".join(["no package provides --pipeline", *errors]))
        return Forked(makers[0](job.pipeline))
    return None


def _how_to_run(job: Job) -> str:
    if job.compare:
        return "\n".join(line.replace("{}", ISSUE_FILE) for line in job.compare)
    if job.test:
        return shlex.join([str(job.test), *job.test_args, ISSUE_FILE])
    return f"reduce-opt {job.pipeline} {ISSUE_FILE}"
