"""The test that a job names, with advice where it was probably meant otherwise."""

import os
import shlex
import shutil
from pathlib import Path

from interestingness import Command, Comparison, ForkedFunction, Script, Test
from reducer.compilers.finder import is_compiler, is_opt, tools_on_path
from reducer.errors import InputError
from reducer.output.reports import ISSUE_FILE
from reducer.plugins import load_plugins
from reducer.session.job_files import Job

_HOW_TO_GIVE_A_COMMAND = (
    "Give a command unquoted after --, as in: reduce FILE -- mlir-opt --cse\n"
    "For a line of shell: reduce FILE -- sh -c 'mlir-opt --cse {} | mlir-opt --sccp'"
)


def make_test(job: Job, name: Path) -> Test | None:
    if job.test:
        _check_is_one_word(str(job.test))
        return Script(job.test, job.test_args, input_path=name)
    if job.command:
        _check_program(job.command[0])
        # As pasted from a RUN line.
        argv = [
            "{}" if word == "%s" and is_compiler(job.command[0]) else word for word in job.command
        ]
        return Command(argv, input_path=name)
    if job.compare:
        return Comparison(*job.compare, input_path=name)
    return _pipeline_test(job.pipeline) if job.pipeline else None


def how_to_run(job: Job) -> str:
    """Return a test that is no command as a line for a bug report."""
    if job.compare:
        return "\n".join(line.replace("{}", ISSUE_FILE) for line in job.compare)
    if job.test:
        return shlex.join([str(job.test), *job.test_args, ISSUE_FILE])
    return shlex.join(["reduce", ISSUE_FILE, f"--pipeline={job.pipeline}"])


def _check_is_one_word(program: str) -> None:
    if " " in program and not (os.path.exists(program) or shutil.which(program)):
        raise InputError(f"there is no program {program!r}.\n{_HOW_TO_GIVE_A_COMMAND}")


def _check_program(program: str) -> None:
    _check_is_one_word(program)
    if is_opt(program) and not (os.path.exists(program) or shutil.which(program)):
        installed = ", ".join(Path(argv[0]).name for argv in tools_on_path())
        raise InputError(f"cannot find {program}" + f"; PATH has {installed}" * bool(installed))


def _pipeline_test(passes: str) -> Test:
    makers, errors = load_plugins("reducer.pipeline_tests")
    if not makers:
        raise InputError("; ".join(["no package provides --pipeline", *errors]))
    try:
        run_passes = makers[0](passes)
    except ValueError as error:
        raise InputError(
            f"--pipeline: {error}\nIt runs reduce-opt's own passes. For your compiler's, give its "
            "command: reduce FILE -- mlir-opt --pass-pipeline=..."
        ) from None

    def raises(text: str) -> bool:
        run_passes(text)
        return False

    return ForkedFunction(raises, polarity="nonzero")
