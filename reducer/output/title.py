"""The title of a bug report: the compiler, the pass and the failure, on one short line."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from interestingness.frames import likeliest_at_fault
from reducer.compilers.command_line import CommandLine
from reducer.compilers.finder import is_compiler
from reducer.errors import InputError
from reducer.output.local_paths import without_local_paths
from reducer.pipeline.passes import parse_pipeline

_COLUMNS, _FEWEST_FOR_FAILURE = 160, 100
_FRAMES = re.compile(r" in ((?:\S+(?:::|\+0x)\S+|\S+\.py>?:\S+)(?: < \S+)*)$")
_NEEDLESS = re.compile(r"^Python exception: (?:\w+\.)*|(?<=\()(?:[\w.-]+/)+")


def title_of(failure: str, command: Sequence[str], version: str, stack: Sequence[str] = ()) -> str:
    """Return Markdown. `stack` has a crash's frames, if more are known than `failure` names."""
    if frames := _FRAMES.search(failure):
        failure, stack = failure[: frames.start()], stack or frames[1].split(" < ")
    subject = _subject(command, version)
    function = "::".join(likeliest_at_fault(stack).split("::")[-2:])
    place = f" in {function}" if "::" in function else ""
    width = max(_COLUMNS - len(subject) - len(place), _FEWEST_FOR_FAILURE)
    words = _NEEDLESS.sub("", without_local_paths(failure))
    shortened = (words if len(words) <= width else f"{words[: width - 3]}...") + place
    return ": ".join(map(as_code, filter(None, [subject, shortened])))


def as_code(text: str) -> str:
    """Quote text for Markdown, so that it stays text."""
    return "`" + " ".join(text.replace("`", "'").split()) + "`"


def _subject(command: Sequence[str], version: str) -> str:
    """The compiler and its only flag or pass, or else the wheel."""
    line = CommandLine.of(command)
    if not (command and is_compiler(line.program[-1])):
        wheel = re.match(r"(\w+) \d", version)
        return wheel[1] if wheel else ""
    names = []
    for flag in line.flags:
        name, _, value = "=".join(flag).partition("=")
        if name.lstrip("-") == "pass-pipeline":
            with suppress(InputError):
                names += [f"--{each.name}" for each in parse_pipeline(value)]
        elif name != "-o":
            names.append(name)
    return " ".join([Path(line.program[-1]).name, *(names if len(names) == 1 else ())])
