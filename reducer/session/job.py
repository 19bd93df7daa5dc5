"""A session from files to files, as the `reduce` command runs it."""

import shlex
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from interestingness import Command, Comparison, ForkedFunction, InterestingnessError, Script, Test
from reducer.intake.source import UNNAMED, InputError, read_source
from reducer.plugins import load_plugins
from reducer.session.job_files import Job, JobFiles
from reducer.session.options import Listener, Options, Result
from reducer.session.output import OutputFile, is_stream
from reducer.session.readers import OUR_TOOL
from reducer.session.reports import ISSUE_FILE, bug_report, report_json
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
    with Session(source, _test_of(job, name), options, listener, name) as session:
        del source
        try:
            result, interrupted = _reduce(session, job, files, listener)
        except (KeyboardInterrupt, InterestingnessError):
            files.salvage()
            raise
        one_pass_output = files.write_result(result)
        if files.issue:
            shown, version = result.one_pass or result, session.compiler_version()
            files.issue.write(bug_report(shown, version, _how_to_run(job), result.rate))
    if files.report:
        files.report.write(report_json(result, interrupted))
    return Outcome(result, files.output, one_pass_output, interrupted)


def _reduce(session: Session, job: Job, files: JobFiles, listener: Listener) -> tuple[Result, bool]:
    try:
        if job.resume:
            _resume(session, files.output, listener)
        return session.reduce(), False
    except KeyboardInterrupt:
        listener.on_note("Interrupted; finishing. Interrupt again to stop at once")
        if so_far := session.best_so_far():
            return so_far, True
        raise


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
    return _pipeline_test(job.pipeline) if job.pipeline else None


def _pipeline_test(passes: str) -> Test:
    makers, errors = load_plugins("reducer.pipeline_tests")
    if not makers:
        raise InputError("; ".join(["no package provides --pipeline", *errors]))
    try:
        run_passes = makers[0](passes)
    except ValueError as error:
        raise InputError(f"--pipeline: {error}") from None

    def raises(text: str) -> bool:
        run_passes(text)
        return False

    return ForkedFunction(raises, polarity="nonzero")


def _how_to_run(job: Job) -> str:
    if job.compare:
        return "\n".join(line.replace("{}", ISSUE_FILE) for line in job.compare)
    if job.test:
        return shlex.join([str(job.test), *job.test_args, ISSUE_FILE])
    return shlex.join(["reduce", ISSUE_FILE, f"--pipeline={job.pipeline}"])
