"""Tells whether a command does nothing but start a Python script."""

import itertools
import os
import re
import shlex
import shutil
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from interestingness.shell_reader import needs_shell

_PYTHON = re.compile(r"python[\d.]*t?")
_PYTHON_FLAG = re.compile(r"-[uOBs]+|-[WX].+")
_ASSIGNMENT = re.compile(r"\w+=")
_FILE = "%FILE%"


class PythonCommand(NamedTuple):
    variables: tuple[str, ...]
    """Each is `NAME=value`."""
    python: tuple[str, ...]
    """The interpreter and its flags."""
    argv: tuple[str, ...]
    """The script and its arguments."""
    file: Path
    """Where we can read the script."""


def is_python(program: str) -> bool:
    return bool(_PYTHON.fullmatch(os.path.basename(program)))


def shebang_of(script: Path) -> list[str]:
    try:
        with script.open(encoding="utf-8", errors="replace") as file:
            line = file.readline(1000).removeprefix("\ufeff")
    except OSError:
        return []
    return line[2:].split() if line.startswith("#!") else []


def python_command(argv: Sequence[str], path_of: Callable[[str], Path]) -> PythonCommand | None:
    """Understand `python script.py`, a script with a shebang, and either in `env` or `sh -c`."""
    variables, words = _after_variables(_without_shell(argv))
    if any(each.startswith("PATH=") for each in variables) or not words:
        return None
    if not is_python(words[0]):
        script = words[0] if "/" in words[0] else shutil.which(words[0])
        if not (script and os.access(path_of(script), os.X_OK)):
            return None
        _, python = _after_variables(shebang_of(path_of(script)))
        words = [*python, script, *words[1:]]
    end = 1 + len(list(itertools.takewhile(_PYTHON_FLAG.fullmatch, words[1:])))
    if not is_python(words[0]) or end == len(words) or words[end].startswith("-"):
        return None
    return PythonCommand(variables, tuple(words[:end]), tuple(words[end:]), path_of(words[end]))


def _without_shell(argv: Sequence[str]) -> list[str]:
    if len(argv) != 5 or tuple(argv[:2]) != ("sh", "-c"):
        return list(argv)
    line = argv[2].replace('"$1"', _FILE)
    try:
        words = [] if needs_shell(line) else shlex.split(line)
    except ValueError:
        return []
    return [word.replace(_FILE, argv[4]) for word in words]


def _after_variables(words: list[str]) -> tuple[tuple[str, ...], list[str]]:
    words = words[1:] if words[:1] in (["env"], ["/usr/bin/env"]) else words
    variables = tuple(itertools.takewhile(_ASSIGNMENT.match, words))
    return variables, words[len(variables) :]
