"""The ready-made tests that compile with a wheel, and the few lines that each boils down to."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import interestingness
from interestingness import Command, Failure, Kind, Limits, Run, read_failures, run_process
from interestingness.fork_server.python_command import is_python
from reducer.compilers.command_line import without_run_line
from reducer.output.attachments import Attachment
from reducer.output.excerpt import for_report

_SCRIPT_NAME = "repro.py"
_FOLDER = Path(interestingness.__file__).resolve().with_name("scripts")
TRITON, TRITON_PASS, XLA = (
    str(_FOLDER / f"{name}.py")
    for name in ("compile-with-triton", "run-triton-pass", "compile-with-xla")
)
_TESTS = {TRITON, TRITON_PASS, XLA}
_PRINTING = Limits(seconds=120)
_COMPARED_CHARACTERS = 80


class Standalone(NamedTuple):
    """A reproducer that needs only the wheel."""

    script: Attachment
    file: Path
    """The name under which the script reads the IR."""
    version: str
    text: str
    excerpt: str


def standalone(words: Sequence[str], text: str, name: Path, limits: Limits) -> Standalone | None:
    """Return what a ready-made test does to this IR, after checking that it fails alike.

    `words` is the test's command, and `name` the file's. Return None for any other test.
    """
    words = ["python3", *words] if _TESTS.intersection(words[:1]) else words
    if not (_TESTS.intersection(words[1:2]) and is_python(words[0])):
        return None
    text = f"// RUN: python {_SCRIPT_NAME}\n{without_run_line(text)}"
    with Command(words, input_path=name) as test:
        expected = test.run(text.encode(), limits)
        argv = [*test.argv_for(f"repro{name.suffix}"), "--print-script"]
    version, _, script = run_process(argv, _PRINTING).stdout.partition("\n")
    if not (file := re.search(r"'(repro\.\w+)'", script)):
        return None
    with Command([words[0], _SCRIPT_NAME], input_path=Path(file[1])) as test:
        run = test.with_files({Path(_SCRIPT_NAME): script.encode()}).run(text.encode(), limits)
    if not fails_alike(run, expected):
        return None
    excerpt = for_report(read_failures(run)[0], run)
    shown = Attachment(_SCRIPT_NAME, "python", script)
    return Standalone(shown, Path(file[1]), version[2:], text, excerpt)


def in_python(test: Path, opt: str | None) -> tuple[str, ...]:
    """Return the command that runs a ready-made test in the Python of `--opt`, if both are such."""
    script = str(_FOLDER / test)
    return (
        (opt, script) if opt and is_python(opt) and script in _TESTS and not test.exists() else ()
    )


def fails_alike(part: Run, whole: Run) -> bool:
    """Say whether one compilation on its own shows the failure of a whole program.

    A program may print a compiler's error, carry on, and end with an exception of its own. So the
    exception has to agree too.
    """
    ours, theirs = read_failures(part), read_failures(whole)

    def is_shown(failure: Failure) -> bool:
        if same_kind := [each for each in theirs if each.kind is failure.kind]:
            # An exception comes from another line of Python in each.
            is_alike = failure.has_message_of if failure.kind is Kind.TRACEBACK else failure.matches
            return any(map(is_alike, same_kind))
        # A test runner or a logger prints exceptions in its own way.
        message = failure.words.partition(": ")[2] or failure.words
        return bool(message) and message[:_COMPARED_CHARACTERS] in whole.output

    exceptions = [each for each in ours if each.kind is Kind.TRACEBACK]
    return bool(ours) and all(map(is_shown, [ours[0], *exceptions[:1]]))
