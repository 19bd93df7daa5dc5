"""The test that the command line names, with advice where it was probably meant otherwise."""

import os
import shutil
from dataclasses import dataclass
from pathlib import Path

from interestingness import Command, Comparison, ForkedFunction, Script, Test
from reducer.compilers.finder import is_compiler, is_opt, scan_test, tools_on_path
from reducer.errors import InputError
from reducer.plugins import load_plugins

_HOW_TO_GIVE_A_COMMAND = (
    "Give a command unquoted after --, as in: reduce FILE -- mlir-opt --cse\n"
    "For a line of shell: reduce FILE -- sh -c 'mlir-opt --cse {} | mlir-opt --sccp'"
)


@dataclass(frozen=True, kw_only=True)
class GivenTest:
    """At most one of `test`, `command`, `compare` and `pipeline` is given."""

    test: Path | None = None
    test_args: tuple[str, ...] = ()
    command: tuple[str, ...] = ()
    compare: tuple[str, str] | None = None
    rtol: float | None = None
    atol: float | None = None
    pipeline: str | None = None


def make_test(given: GivenTest, name: Path) -> Test | None:
    if given.test:
        _check_is_one_word(str(given.test))
        return Script(given.test, given.test_args, input_path=name)
    if given.command:
        _check_program(given.command[0])
        # As pasted from a RUN line.
        argv = [
            "{}" if word == "%s" and is_compiler(given.command[0]) else word
            for word in given.command
        ]
        return Command(argv, input_path=name)
    if given.compare:
        return Comparison(*given.compare, input_path=name, rtol=given.rtol, atol=given.atol)
    return _pipeline_test(given.pipeline) if given.pipeline else None


def scripts_of(given: GivenTest, good: str | None) -> list[str]:
    """Return the test's program, and the scripts that it or the good command runs."""
    words = [str(given.test), *given.test_args] if given.test else given.command
    lines = [*(given.compare or ()), *filter(None, [good])]
    return [*words[:1], *map(str, scan_test(words, lines).scripts)]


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
