"""The compilers in a line of shell, without its `cd`, variables, redirects and other programs."""

import itertools
import os
import re
import shlex
from collections.abc import Iterator, Sequence
from pathlib import Path

from interestingness import shell
from interestingness.script_file import ScriptFile
from interestingness.shell import PARSED_PLACEHOLDER, PLACEHOLDER
from interestingness.shell_reader import UNKNOWN, Word, WordRole, shell_line_index
from reducer.compilers.finder import is_compiler

_SETTING = re.compile(r"\w+=")
# Without these a bad access may still crash once, but by luck.
_STEADIES_A_CRASH = re.compile(r"(?:MALLOC_\w+|GLIBC_TUNABLES|[A-Z]+SAN_OPTIONS)=")
_PARAMETER = re.compile(r"\$(\d)|\$\{(\d)(?::?[-?][^}]*)?\}|\$\{?BASH_SOURCE(?:\[0\])?\}?")
_WRAPPERS = ("env", "timeout", "nice", "stdbuf")


def plainer_commands(argv: Sequence[str], cwd: Path) -> list[tuple[str, ...]]:
    """Return commands that may fail as the line does: each compiler alone, then a pipe of them."""
    if not (index := shell_line_index(argv)):
        return _with_fewer_variables(argv)
    line = argv[index]
    stages = [_not_in_place(words) for words in _commands(line, cwd) if _runs_compiler(words)]
    plainer = [_reading_input(stage) for stage in stages]
    if len(stages) > 1 and "|" in line:
        pipe = " | ".join(map(shlex.join, [plainer[0], *stages[1:]])).replace("'{}'", "{}")
        plainer.append(("bash", "-c", f"set -o pipefail; {pipe}"))
    return [command for command in dict.fromkeys(plainer) if command != tuple(argv)]


def commands_in_script(
    script: ScriptFile, arguments: Sequence[str], input_path: Path
) -> list[tuple[str, ...]]:
    """Return the compilers' commands in a shell script, given its arguments with `{}`."""
    values = {str(n): word for n, word in enumerate((str(script.path), *arguments))}
    text = re.sub(r'"\$@"|\$[@*]', lambda _: shlex.join(arguments), script.text)
    text = _PARAMETER.sub(lambda found: values.get(found[1] or found[2] or "0", ""), text)
    line = shell.with_placeholder(text, input_path, Path.cwd())
    return plainer_commands(["sh", "-c", line], Path.cwd())


def _with_fewer_variables(argv: Sequence[str]) -> list[tuple[str, ...]]:
    """A variable may hold a path or a credential, and the failure seldom needs it."""
    settings = list(itertools.takewhile(_SETTING.match, argv[1:])) if argv[0] == "env" else []
    rest, kept = argv[1 + len(settings) :], list(filter(_STEADIES_A_CRASH.match, settings))
    others = [each for each in settings if each not in kept]
    choices = [kept, *([*kept, each] for each in others if len(others) > 1)]
    return [(*["env"] * bool(each), *each, *rest) for each in choices if others]


def changes_folder(argv: Sequence[str]) -> bool:
    """Say whether the command has a line of shell in which a relative path may lead elsewhere."""
    index, cwd = shell_line_index(argv), Path.cwd()
    return bool(index and any(word.folder != str(cwd) for word in shell.words(argv[index], cwd)))


def _runs_compiler(words: Sequence[str]) -> bool:
    """`ninja mlir-opt` only names one."""
    if not words or UNKNOWN in "".join(words):
        return False
    return any(map(is_compiler, words if os.path.basename(words[0]) in _WRAPPERS else words[:1]))


def _commands(line: str, cwd: Path) -> list[list[str]]:
    text, done = os.fsencode(line), 0
    commands: list[list[str]] = []
    for word in shell.words(line, cwd):
        if word.start < done:  # It is within a command substitution.
            continue
        done = word.end
        if word.role is WordRole.PROGRAM:
            commands.append([])
        if commands and word.role in (WordRole.PROGRAM, WordRole.ARGUMENT):
            commands[-1] += _values(word, text, cwd)
    return [words[1:] if words[:1] in (["exec"], ["time"]) else words for words in commands]


def _values(word: Word, text: bytes, cwd: Path) -> Iterator[str]:
    """Split an unquoted variable, and name files from the working folder."""
    is_split = text[word.start : word.end].startswith(b"$")
    for value in word.value.split() if is_split else [word.value]:
        path = os.path.join(word.folder, value)
        has_moved = word.folder != str(cwd) and not os.path.isabs(value) and os.path.isfile(path)
        if has_moved and (word.role is WordRole.ARGUMENT or "/" in value):
            yield os.path.join(".", os.path.relpath(path, cwd))
        else:
            yield value.replace(PARSED_PLACEHOLDER, "{}")


def _not_in_place(stage: list[str]) -> list[str]:
    """With `-o {}`, the RUN line would overwrite the result."""
    places = (n for n in range(len(stage)) if stage[n : n + 2] == ["-o", "{}"])
    place = next(places, len(stage))
    return stage[:place] + stage[place + 2 :]


def _reading_input(stage: Sequence[str]) -> tuple[str, ...]:
    if any(map(PLACEHOLDER.search, stage)):
        return tuple(stage)
    stdin = (n for n, word in enumerate(stage) if word == "-" and stage[n - 1] != "-o")
    place = next(stdin, len(stage))
    return (*stage[:place], "{}", *stage[place + 1 :])
