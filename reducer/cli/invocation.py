"""One run of the `reduce` command, from files to files."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from interestingness import Limits
from reducer.api import Session
from reducer.capture import triton_reproducer
from reducer.capture.program import capture
from reducer.capture.ready_made import standalone, standalone_report
from reducer.cli.given_test import GivenTest, files_read_by, how_to_run, make_test, scripts_of
from reducer.compilers.discovery import words_of
from reducer.compilers.in_process import OUR_TOOL
from reducer.intake.source import UNNAMED, Source, read_source
from reducer.options import Listener, Options, Result
from reducer.output.file import STANDARD_STREAM, OutputFile, default_output, is_stream
from reducer.output.files import OutputFiles
from reducer.output.reports import bug_report, report_json
from reducer.output.users_script import users_script

_CAPTURED = Path("bug.reduced.mlir")


@dataclass(frozen=True, kw_only=True)
class Paths:
    file: Path | None
    """None where the command is a whole program, which compiles IR of its own."""
    output: Path | None = None
    resume: bool = False
    report: Path | None = None
    issue: Path | None = None


class Outcome(NamedTuple):
    result: Result
    output: OutputFile
    one_pass_output: Path | None
    interrupted: bool


def reduce_file(paths: Paths, given: GivenTest, options: Options, listener: Listener) -> Outcome:
    """After KeyboardInterrupt, return the best so far; raise it again if there is none."""
    name = paths.file if paths.file and not is_stream(paths.file) else UNNAMED
    options = replace(
        options,
        opt=options.opt or (OUR_TOOL if given.pipeline else None),
    )
    file = Path("/dev/stdin") if paths.file == STANDARD_STREAM else paths.file
    needed = (*scripts_of(given, options.good), *files_read_by(given))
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
            words = result.command or words_of(test)[0]
            if issue and (alone := standalone(words, result.text, name, limits)):
                issue.write(standalone_report(alone, result))
            elif issue:
                # The good command passes on the result, but knows nothing of a single pass.
                shown = result if result.good else result.one_pass or result
                text = bug_report(
                    shown,
                    session.compiler_version(),
                    input_path=name,
                    how_to_run="\n".join(result.comparison) or how_to_run(given),
                    script=users_script(shown.command or ()),
                    inputs=result.inputs.describe() if result.inputs else None,
                    culprits=result.culprits,
                    rate=result.rate,
                    good=result.good,
                )
                issue.write(text)
    if report:
        report.write(report_json(result, interrupted))
    return Outcome(result, files.output, one_pass_output, interrupted)


def _input(
    file: Path | None, given: GivenTest, options: Options, limits: Limits, listener: Listener
) -> tuple[Source, GivenTest, int]:
    """Return the input, its test, and how many runs it took to get them."""
    if not file:
        captured = capture(given.command, limits)
        listener.on_note("Took the module that the program was compiling; it fails alike alone")
        return captured.text, GivenTest(command=captured.command), captured.runs
    source = read_source(file)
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
