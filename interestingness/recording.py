"""Seeing the failure that a shell script keeps to itself, as with `2> log` or `2>&1 | grep -q`.

An exit status alone cannot tell one bug from another. So the run finds a copy in the script's
place, in which each program starts under a wrapper that saves its errors and passes them on.
"""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from interestingness.capture import Capture
from interestingness.failure import Failure
from interestingness.run import Run
from interestingness.shell_reader import ShellReader, Word, WordRole, descendants, parse
from interestingness.signatures import read_failures

# Errors are held back until the program ends, so that `grep -q` cannot cut a stack dump short.
_WRAPPER = """log=$REDUCE_RECORDS/.errors.$$
{ { "$@" 2>&1 >&9 9>&-; echo $? >"$log.status"; } |
  { command -p head -c 4000000 >"$log"; command -p cat "$log" - >&2; }; } 9>&1
read status <"$log.status"; exit "$status"
"""
_CALL = b'/bin/sh -c "$REDUCE_WRAPPER" sh '
_REDIRECTS_ERRORS = re.compile(r"2>|&>|\|&|>& *[^\d\s-]")
_RUN_THE_NEXT_WORD = ("exec", "time", "command")
_GREP = re.compile(r"\w*grep|rg")
# A shell has its own version of the first few. The rest are not worth a wrapper's time.
_NO_COMPILER = re.compile(
    r"cd|echo|false|kill|printf|pwd|read|test|time|true|type|ulimit|umask|wait|which"
    r"|awk|basename|cat|cmp|cp|cut|diff|dirname|head|ls|mkdir|mktemp|mv|readlink|realpath"
    rf"|rm|sed|sleep|sort|tail|tee|touch|tr|wc|{_GREP.pattern}"
)


@dataclass(frozen=True)
class Recording:
    script: bytes
    """The copy that records."""
    sought: tuple[str, ...]
    """What the script gives to `grep`."""

    @classmethod
    def of(cls, text: str, path: Path, cwd: Path) -> "Recording | None":
        """Return None for a script that hides nothing."""
        if not _REDIRECTS_ERRORS.search(text):
            return None
        script, sought = os.fsencode(text), list[str]()
        nodes = list(descendants(parse(script)))
        functions = {
            name.text
            for node in nodes
            if node.type == "function_definition"
            for name in node.children_by_field_name("name")
        }
        # A line in quotes, as for `sh -c`, has no commands in this tree.
        commands = {node.start_byte for node in nodes if node.type == "command_name"}
        variables, starts = {**os.environ, "0": str(path), "PWD": str(cwd)}, set()
        for first, program, *arguments in _commands(ShellReader(variables, str(cwd)).words(text)):
            name = next(iter(program.value.split()), "")
            if _GREP.fullmatch(os.path.basename(name)):
                sought += [word.value for word in arguments if not word.value.startswith("-")]
            elif first.start in commands and os.fsencode(name) not in functions:
                is_program = "/" in program.value or shutil.which(name, path=variables.get("PATH"))
                if is_program and not _NO_COMPILER.fullmatch(os.path.basename(name)):
                    starts.add(program.start)
        for start in sorted(starts, reverse=True):
            script = script[:start] + _CALL + script[start:]
        return cls(script, tuple(filter(None, sought))) if starts else None

    def failures(self, hidden: Run) -> list[Failure]:
        """Those that the script looks for come first."""
        return sorted(read_failures(hidden), key=lambda each: not self._is_sought(each))

    def _is_sought(self, failure: Failure) -> bool:
        for pattern in self.sought:
            with suppress(re.error):
                if pattern in failure.excerpt or re.search(pattern, failure.excerpt):
                    return True
        return False


def recording_variables(folder: Path) -> dict[str, str]:
    return {"REDUCE_WRAPPER": _WRAPPER, "REDUCE_RECORDS": str(folder)}


def failed_program(folder: Path) -> Run | None:
    """Return the first program that crashed, or else the last that reported a failure."""
    failed = []
    for file in sorted(folder.glob(".errors.*.status"), key=lambda each: each.stat().st_mtime_ns):
        with suppress(OSError, ValueError):  # The script has ended the wrapper.
            if status := int(file.read_text()):
                errors = Capture()
                errors.add(file.with_suffix("").read_bytes())
                failed.append(Run(status, stderr=errors.text()))
    named = [(run, shown[0]) for run in failed if (shown := read_failures(run))]
    crashed = (run for run, failure in named if failure.is_crash)
    return next(crashed, named[-1][0] if named else None)


def _commands(words: Iterator[Word]) -> Iterator[list[Word]]:
    """Yield each command's first word, then its program and arguments, as they are read."""
    command: list[Word] = []
    for word in words:
        if word.role is WordRole.PROGRAM:
            yield from filter(None, [command])
            command = [word, word]
        elif command and word.role is WordRole.ARGUMENT:
            is_program = command[1].value in _RUN_THE_NEXT_WORD and not word.value.startswith("-")
            command = [command[0], word] if is_program and len(command) == 2 else [*command, word]
    yield from filter(None, [command])
