"""One run of the `reduce` command, from files to files."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from reducer.api import Session
from reducer.cli.given_test import GivenTest, how_to_run, make_test
from reducer.compilers.in_process import OUR_TOOL
from reducer.intake.source import UNNAMED, read_source
from reducer.options import Listener, Options, Result
from reducer.output.file import STANDARD_STREAM, OutputFile, default_output, is_stream
from reducer.output.files import OutputFiles
from reducer.output.reports import bug_report, report_json


@dataclass(frozen=True, kw_only=True)
class Paths:
    file: Path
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
    name = UNNAMED if is_stream(paths.file) else paths.file
    options = replace(
        options,
        opt=options.opt or (OUR_TOOL if given.pipeline else None),
    )
    source = Path("/dev/stdin") if paths.file == STANDARD_STREAM else paths.file
    read = [
        Path(path) for path in (source, given.test, *given.command[:1], *options.inputs) if path
    ]
    with OutputFiles(paths.output or default_output(paths.file), read, listener.on_note) as files:
        report, issue = (path and files.claim(path) for path in (paths.report, paths.issue))
        if options.inputs:
            files.claim_inputs(options.inputs)
        listener = replace(listener, on_improved=files.keep, on_inputs=files.keep_inputs)
        with Session(
            read_source(paths.file), make_test(given, name), options, listener, name, files.journal
        ) as session:
            result, interrupted = _reduce(session, paths.resume, files, listener)
            one_pass_output = files.write_result(result)
            files.is_finished = not (interrupted or result.budget_spent)
            if issue:
                # The good command passes on the result, but knows nothing of a single pass.
                shown = result if result.good else result.one_pass or result
                text = bug_report(
                    shown,
                    session.compiler_version(),
                    input_path=name,
                    how_to_run="\n".join(result.comparison) or how_to_run(given),
                    inputs=result.inputs.describe() if result.inputs else None,
                    culprits=result.culprits,
                    rate=result.rate,
                    good=result.good,
                )
                issue.write(text)
    if report:
        report.write(report_json(result, interrupted))
    return Outcome(result, files.output, one_pass_output, interrupted)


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
            listener.on_note(
                "Interrupted before the search began. If the test hangs, pass --timeout"
            )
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
