"""Which compiler tonight's is, and what it can do."""

import hashlib
import os
import re
import shlex
import shutil
from contextlib import ExitStack
from dataclasses import dataclass, replace

from interestingness import Command, Limits, run_process
from reducer import CommandLine, InputError
from reducer.compilers.discovery import OUR_TOOL
from reducer.compilers.finder import is_compiler, is_opt, tools_of_test, tools_on_path
from reducer.compilers.opt_tool import UNKNOWN_FLAG
from reducer.compilers.replay import Replay
from reducer.triage.run.setup import EMPTY_MODULE, FINDING, Setup
from reducer.triage.run.symptom import last_dump

DUMP_FLAGS = ("--mlir-disable-threading", "--mlir-print-ir-before-all")
_RUN_REPRODUCER = "--run-reproducer"
_CODE_SUFFIXES = (".so", ".dylib", ".mlir", ".py", ".sh")
_QUICK = Limits(seconds=60)


@dataclass(frozen=True)
class Environment:
    setup: Setup
    version: str
    argv: tuple[str, ...]
    """The command that findings run under, with `{}` for the file; empty for a script."""
    dumping_argv: tuple[str, ...]
    """The same, printing the IR before each pass; empty if it cannot."""
    is_serial: bool
    fingerprint: str = ""
    """Changes when the set-up does, or a program or library that it names is rebuilt."""

    def command(self, argv: tuple[str, ...]) -> Command:
        """A command of ours runs only a pipeline that has been checked; the user's runs any."""
        return (Replay if self.setup.runs_reproducers else Command)(argv, input_path=FINDING)


def identify(setup: Setup) -> Environment:
    """A task, because the compiler that counts is the workers'."""
    with ExitStack() as stack:
        test = setup.open_test(stack)
    argv = setup.command
    if not test:
        setup = replace(setup, opt=setup.opt or shlex.join(next(tools_on_path(), [OUR_TOOL])))
        argv = _words(setup.opt or "")
        # Before LLVM 17 a tool has no such flag, and runs a reproducer's pipeline unasked.
        argv += (_RUN_REPRODUCER,) * _accepts(argv, _RUN_REPRODUCER)
    elif argv and not shutil.which(argv[0]):
        raise InputError(f"cannot find or run {argv[0]}")
    if argv:
        argv = tuple(Command(argv, input_path=FINDING).argv_for("{}"))
    program = CommandLine.of(argv).program if argv else ()
    is_ours = setup.runs_reproducers
    asked = (
        program if is_ours or (program and is_compiler(program[-1])) else _tools(setup, argv)[:1]
    )
    environment = Environment(
        setup=setup,
        version=run_process([*asked, "--version"], _QUICK).stdout.strip() if asked else "",
        argv=argv,
        dumping_argv=_dumping(argv, program)
        if is_ours or (program and is_opt(program[-1]))
        else (),
        is_serial=bool(test and test.serial_because),
    )
    if setup.command:
        _check_command(environment)
    return environment


def fingerprint_of(environment: Environment) -> str:
    setup = environment.setup
    words = [*environment.argv, *setup.script_args, *_tools(setup, environment.argv)]
    if setup.script and not setup.script_content:
        words.append(str(setup.script))
    stamps = _stamps(words, setup.script_content.decode(errors="replace"))
    return hashlib.sha256(repr((setup, environment.version, stamps)).encode()).hexdigest()


def with_dump_flags(argv: tuple[str, ...]) -> tuple[str, ...]:
    program = CommandLine.of(argv).program
    given = {word.lstrip("-").partition("=")[0] for word in argv}
    added = [flag for flag in DUMP_FLAGS if flag.lstrip("-") not in given]
    return (*program, *added, *argv[len(program) :])


def _check_command(environment: Environment) -> None:
    """With a mistyped flag or pipeline, every finding would fail before any pass ran."""
    with Command(environment.dumping_argv or environment.argv) as command:
        run = command.run(EMPTY_MODULE, environment.setup.limits)
    ran_no_pass = environment.dumping_argv and not last_dump(run.stderr)
    if run.status == 1 and (ran_no_pass or UNKNOWN_FLAG in run.stderr):
        raise InputError(f"the command fails even on an empty module: {run.describe()}")


def _tools(setup: Setup, argv: tuple[str, ...]) -> list[str]:
    words = argv or (str(setup.script), *setup.script_args)
    return [tool[0] for tool in tools_of_test(words)]


def _words(opt: str) -> tuple[str, ...]:
    try:
        words = (opt,) if shutil.which(opt) else tuple(shlex.split(opt))
    except ValueError as error:
        raise InputError(f"--opt: {error}") from None
    if not words or not shutil.which(words[0]):
        raise InputError(f"--opt: cannot find or run {opt}")
    return words


def _dumping(argv: tuple[str, ...], program: tuple[str, ...]) -> tuple[str, ...]:
    return with_dump_flags(argv) if _accepts(program, *DUMP_FLAGS) else ()


def _accepts(program: tuple[str, ...], *flags: str) -> bool:
    run = run_process([*program, *flags], _QUICK)
    return run.status != 2 and UNKNOWN_FLAG not in run.stderr  # 2 is a usage error.


def _stamps(words: list[str], script: str) -> list[tuple[str, int, int]]:
    """The size and time of each program and plug-in named, and of the libraries that they load."""
    programs = {shutil.which(word) for word in (*words, *re.findall(r"[\w./+-]{2,200}", script))}
    values = (word.rpartition("=")[2] for word in words)
    files = {value for value in values if value.endswith(_CODE_SUFFIXES) and os.path.isfile(value)}
    files.update(named := sorted(filter(None, programs)))
    if named and shutil.which("ldd"):  # A rebuilt libMLIR.so leaves mlir-opt itself untouched.
        files.update(re.findall(r"=> (/.*) \(0x", run_process(["ldd", *named], _QUICK).stdout))
    stats = {os.path.realpath(file): os.stat(file) for file in files}
    return sorted((file, stat.st_size, stat.st_mtime_ns) for file, stat in stats.items())
