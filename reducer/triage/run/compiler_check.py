"""Whether a script's compiler works. One that hides a missing compiler passes on every file."""

from pathlib import Path

from interestingness import Command
from reducer import Compiler, Scan
from reducer.triage.run.setup import EMPTY_MODULE, FINDING, Setup

# A shell's statuses for a program that cannot be run or found, and the loader's for a lost library.
CANNOT_START = (126, 127)


def why_broken(compilers: list[Compiler], missing: list[str], setup: Setup) -> str:
    """Return what is wrong with a compiler that the test names, if anything."""
    for compiler in compilers:
        try:
            if "module" not in compiler.to_generic(EMPTY_MODULE):
                return f"{compiler.name} prints nothing for an empty module"
        except ValueError as error:
            return f"{compiler.name} cannot read an empty module: {error}"
    return next(
        (f"cannot find or run {word}" for word in missing if not _is_given_as_opt(word, setup)), ""
    )


def unverified_program(compilers: list[Compiler], scan: Scan, setup: Setup) -> str:
    """Name a program that the test starts and that we cannot show to work, if there is one."""
    is_binary = setup.script_argv and not setup.script_content
    if not compilers and (is_binary or not scan.is_all_shell):
        return "the compiler"
    tried = {word for each in compilers for word in each.opt_command() or ()}
    for word, spelling in scan.programs.items():
        path = scan.locate(word)
        if not path and not _is_given_as_opt(word, setup):
            return spelling
        if path and path not in tried and scan.may_be_compiler(path) and not _starts(path, setup):
            return spelling
    return ""


def _is_given_as_opt(word: str, setup: Setup) -> bool:
    """With `--opt`, the user says where a compiler of that name is."""
    return setup.opt is not None and Path(word).name == Path(setup.opt).name


def _starts(program: str, setup: Setup) -> bool:
    with Command([program, "--version"], input_path=FINDING) as command:
        run = command.run(EMPTY_MODULE, setup.limits)
    return not (run.status in CANNOT_START or run.signal)
