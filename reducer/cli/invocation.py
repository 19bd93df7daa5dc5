"""One run of the `reduce` command, from files to files."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from interestingness import Limits
from interestingness.arguments import files_among
from reducer.api import Session
from reducer.capture import triton_reproducer
from reducer.capture.program import capture
from reducer.capture.ready_made import in_python
from reducer.cli.given_test import GivenTest, make_test, scripts_of
from reducer.cli.issue import Issue
from reducer.compilers.in_process import OUR_TOOL
from reducer.intake.source import UNNAMED, Source, read_source
from reducer.options import Listener, Options, Result
from reducer.output.file import STANDARD_STREAM, OutputFile, default_output, is_stream
from reducer.output.files import OutputFiles
from reducer.output.reports import report_json

_CAPTURED = Path("bug.reduced.mlir")


@dataclass(frozen=True, kw_only=True)
class Paths:
    file: Path | None
    """None where the command is a whole program, which compiles IR of its own."""
    output: Path | None = None
    resume: bool = False
    report: Path | None = None
    issue: Path | None = None


class Finished(NamedTuple):
    result: Result
    output: OutputFile
    one_pass_output: Path | None
    interrupted: bool


def reduce_file(paths: Paths, given: GivenTest, options: Options, listener: Listener) -> Finished:
    """After KeyboardInterrupt, return the best so far; raise it again if there is none."""
    name = paths.file if paths.file and not is_stream(paths.file) else UNNAMED
    options = replace(
        options,
        opt=options.opt or (OUR_TOOL if given.pipeline else None),
    )
    file = Path("/dev/stdin") if paths.file == STANDARD_STREAM else paths.file
    needed = (*scripts_of(given, options.good), *files_among(given.command + given.test_args))
    read = [Path(path) for path in (file, *needed, *options.inputs) if path]
    output = paths.output or (default_output(paths.file) if paths.file else _CAPTURED)
    limits = Limits(options.timeout, options.memory)
    with OutputFiles(output, read, listener.on_note, repr(given)) as files:
        report, issue = (path and files.claim(path) for path in (paths.report, paths.issue))
        if options.inputs:
            files.claim_inputs(options.inputs)
        listener = replace(listener, on_improved=files.keep, on_inputs=files.keep_inputs)
        source, given, earlier_runs = _input(paths.file, given, options, limits, listener)
        test = make_test(given, name)
        with Session(source, test, options, listener, name, files.journal) as session:
            del source
            result, interrupted = _reduce(session, paths.resume, files, listener)
            result = replace(result, runs=result.runs + earlier_runs)
            one_pass_output = files.write_result(result)
            files.is_finished = not (interrupted or result.budget_spent)
            if issue:
                issue.write(Issue(session, options, name, given.pipeline, interrupted).text(result))
    if report:
        report.write(report_json(result, interrupted))
    return Finished(result, files.output, one_pass_output, interrupted)


def _input(
    file: Path | None, given: GivenTest, options: Options, limits: Limits, listener: Listener
) -> tuple[Source, GivenTest, int]:
    """Return the input, its test, and how many runs it took to get them."""
    if not file:
        captured = capture(given.command, limits)
        listener.on_note("Took the module that the program was compiling; it fails alike alone")
        return captured.text, GivenTest(command=captured.command), captured.runs
    source = read_source(file)
    if given.test and (command := in_python(given.test, options.opt)):
        given = GivenTest(command=(*command, *given.test_args))
    if given == GivenTest():
        given = GivenTest(command=triton_reproducer.command_for(source, options.opt))
    return source, given, 0


def _reduce(
    session: Session, resume: bool, files: OutputFiles, listener: Listener
) -> tuple[Result, bool]:
    try:
        try:
            if resume:
                _resume(session, files.output, listener)
            return session.reduce(), False
        except KeyboardInterrupt:
            if so_far := session.best_so_far():
                return so_far, True
            listener.on_note("Interrupted before any progress. If the test hangs, pass --timeout")
            raise
    except BaseException:
        files.salvage()
        raise


def _resume(session: Session, output: OutputFile, listener: Listener) -> None:
    if output.is_stream or not output.path.exists():
        listener.on_note("There is no earlier result to resume from; starting from the input")
    elif session.resume_from(read_source(output.path)):
        listener.on_note(f"Resuming from {output.path}")
    else:
        listener.on_note(f"{output.path} does not show this failure; starting from the input")
