"""What findings run in tonight: the user's set-up, and the compiler that it leads to."""

import hashlib
import shlex
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

import interestingness
import reducer
from interestingness import Command, Ending, Failure, Kind, Run, Test, infer_polarity, locate
from reducer import CommandLine, Compiler, Discovery, GoodCommand, InputError, Replay, last_dump
from reducer.triage.run.compiler_check import CANNOT_START, unverified_program, why_broken
from reducer.triage.run.setup import EMPTY_MODULE, FINDING, Setup


@dataclass(frozen=True, kw_only=True)
class Environment:
    setup: Setup
    argv: tuple[str, ...]
    """The command that findings run under, with `{}` for the file; empty if the test is none."""
    good: tuple[str, ...]
    """The command of `--good`, likewise."""
    dump_flags: tuple[str, ...]
    version: str
    tools: tuple[str, ...]
    """Words that may name a program or a plug-in."""
    on_empty: Run
    problem: str
    """Why the compiler may be missing or broken."""
    unverified: str
    """A program that the test starts, and of which we cannot tell whether it works or changed."""
    is_serial: bool
    release: str
    """A digest of our own code, since any change to it may change signatures."""
    fingerprint: str = ""
    input_files: Mapping[Path, bytes] = field(default_factory=dict)
    """What runs find in place of the files of `--inputs`."""

    def with_inputs(self, files: Mapping[str, bytes]) -> "Environment":
        """For a reproducer that has inputs of its own, in the order of `--inputs`."""
        return replace(self, input_files=dict(zip(self.setup.inputs, files.values(), strict=False)))

    def command(self, argv: tuple[str, ...]) -> Command:
        """A command of ours runs only a pipeline that has been checked; the user's runs any."""
        return (Replay if self.setup.runs_reproducers else Command)(argv, input_path=FINDING)

    @contextmanager
    def open_test(self) -> Iterator[Test]:
        with self.command(self.argv) if self.argv else self.setup.open_test() as test:
            yield test.with_files(self.input_files) if self.input_files else test

    def failure(self, test: Test, run: Run, file: bytes) -> Failure | None:
        """Return the failure that a run on this file shows, if the test calls it a bug."""
        if run.ending is Ending.EXITED:
            polarity = self.setup.polarity or test.polarity
            polarity = polarity or infer_polarity(test, run, self.on_empty)
            if polarity != ("nonzero" if run.status else "zero"):
                return None
        unnamed = Failure(Kind.EXIT, str(run.status), excerpt=run.describe())
        return locate(next(iter(test.failures(run)), unnamed), file)


def identify(setup: Setup) -> Environment:
    """A task, because the compiler that counts is the workers'."""
    with Discovery(None, setup.opt) as discovery:
        opt = next(discovery.compilers()) if setup.opt or setup.runs_reproducers else None
        argv = (opt.reproducer_command() or ()) if opt and setup.runs_reproducers else ()
        if opt and argv:  # Each reduction must use this tool too.
            setup = replace(setup, opt=shlex.join(opt.opt_command() or ()))
        elif setup.runs_reproducers:
            raise InputError("--opt: this compiler has no command that runs crash reproducers")
        with Command(argv, input_path=FINDING) if argv else setup.open_test() as test:
            return _examined(setup, test, opt)


def fingerprint_of(environment: Environment) -> str:
    """Changes when the set-up or our code does, or a program or library that it names."""
    parts = environment.setup, environment.release, environment.version, environment.problem
    stamps = reducer.fingerprint(None, environment.tools, FINDING)
    return hashlib.sha256(repr((parts, environment.on_empty.status, stamps)).encode()).hexdigest()


def has_answers(run: Run) -> bool:
    """False if one of two compared commands failed, which says nothing of their numbers."""
    return not isinstance(run, interestingness.ComparedRun) or run.has_answers


def with_flags(argv: tuple[str, ...], flags: tuple[str, ...]) -> tuple[str, ...]:
    program = CommandLine.of(argv).program
    given = {word.lstrip("-").partition("=")[0] for word in argv}
    added = [flag for flag in flags if flag.lstrip("-") not in given]
    return (*program, *added, *argv[len(program) :])


def _examined(setup: Setup, test: Test, opt: Compiler | None) -> Environment:
    argv = tuple(test.argv_for("{}")) if isinstance(test, Command) else ()
    with Discovery(test, name=FINDING) as discovery:
        direct = opt if setup.runs_reproducers else discovery.of_command
        flags = direct.dump_flags() if direct else ()
        compilers = [direct] if direct else discovery.named
        if flags and isinstance(test, Command):
            test = test.with_argv(with_flags(argv, flags))
        run = test.run(EMPTY_MODULE, setup.limits)
        # With a mistyped flag or pipeline, every finding would fail before any pass ran.
        if run.status in CANNOT_START or (run.status and flags and not last_dump(run.stderr)):
            raise InputError(f"the compiler fails even on an empty module: {run.describe()}")
        scan = reducer.scan_test(argv or setup.script_argv, setup.compare, FINDING)
        missing = [] if direct else scan.missing_programs()
        problem = "" if flags and "module" in run.output else why_broken(compilers, missing, setup)
        unverified = "" if direct else unverified_program(compilers, scan, setup)
        programs = [word for each in compilers for word in each.opt_command() or ()]
        # A script may rewrite the IR files that it names. Its own text is part of the set-up.
        named = [word for word in scan.words if word in argv or not word.endswith(".mlir")]
        script = setup.script_argv[:1] if setup.script_content else ()
        return Environment(
            setup=setup,
            argv=argv,
            dump_flags=flags,
            good=_good_command(setup),
            version=compilers[0].version() if compilers else "",
            tools=(*programs, *(word for word in named if word not in script)),
            on_empty=run,
            problem=problem,
            unverified=unverified,
            is_serial=bool(test.serial_because),
            release=_release(),
        )


def _good_command(setup: Setup) -> tuple[str, ...]:
    if not setup.good:
        return ()
    with GoodCommand(setup.good, FINDING, setup.limits) as good:
        if (run := good.command.run(EMPTY_MODULE, setup.limits)).status in CANNOT_START:
            raise InputError(f"the command of --good cannot be run: {run.describe()}")
        return tuple(good.command.argv_for("{}"))


def _release() -> str:
    folders = [Path(package.__path__[0]) for package in (interestingness, reducer)]
    sources = sorted(file.read_bytes() for folder in folders for file in folder.rglob("*.py"))
    return hashlib.sha256(b"".join(sources)).hexdigest()
