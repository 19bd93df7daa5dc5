"""A session from files to files, as the `reduce` command runs it."""

from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from reducer.compilers.discovery import OUR_TOOL
from reducer.intake.source import UNNAMED, read_source
from reducer.options import Listener, Options, Result
from reducer.output.file import OutputFile, is_stream
from reducer.output.reports import bug_report, report_json, without_compiler_path
from reducer.session.given_test import how_to_run, make_test
from reducer.session.job_files import Job, JobFiles
from reducer.session.session import Session


class Outcome(NamedTuple):
    result: Result
    output: OutputFile
    one_pass_output: Path | None
    interrupted: bool


def run_job(job: Job, options: Options, listener: Listener) -> Outcome:
    """After KeyboardInterrupt, return the best so far; raise it again if there is none."""
    files = JobFiles(job, listener.on_note)
    source = read_source(job.file)
    name = UNNAMED if is_stream(job.file) else job.file
    options = replace(
        options,
        defined=options.defined or bool(job.compare),
        opt=options.opt or (OUR_TOOL if job.pipeline else None),
    )
    listener = replace(listener, on_improved=files.keep)
    with Session(source, make_test(job, name), options, listener, name) as session:
        del source
        try:
            result, interrupted = _reduce(session, job, files, listener)
        except BaseException:
            files.salvage()
            raise
        one_pass_output = files.write_result(result)
        if files.issue:
            shown = without_compiler_path(result.one_pass or result)
            version = session.compiler_version()
            files.issue.write(bug_report(shown, version, how_to_run(job), result.rate))
    if files.report:
        files.report.write(report_json(result, interrupted))
    return Outcome(result, files.output, one_pass_output, interrupted)


def _reduce(session: Session, job: Job, files: JobFiles, listener: Listener) -> tuple[Result, bool]:
    try:
        if job.resume:
            _resume(session, files.output, listener)
        return session.reduce(), False
    except KeyboardInterrupt:
        if so_far := session.best_so_far():
            return so_far, True
        listener.on_note("Interrupted before the search began. If the test hangs, pass --timeout")
        raise


def _resume(session: Session, output: OutputFile, listener: Listener) -> None:
    if output.is_stream or not output.path.exists():
        listener.on_note("There is no earlier result to resume from; starting from the input")
    elif session.resume_from(read_source(output.path)):
        listener.on_note(f"Resuming from {output.path}")
    else:
        listener.on_note(f"{output.path} does not show this failure; starting from the input")
