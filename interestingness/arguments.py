"""Pointing a user's command at the candidate."""

import itertools
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from interestingness import shell
from interestingness.layout import climbed_to, folders_to_protect
from interestingness.shell import PLACEHOLDER
from interestingness.shell_reader import UNKNOWN, shell_line_index

_ASSIGNMENT = re.compile(r"[A-Za-z_]\w*=")
OUTPUT_FLAGS = ("-o", "--o", "--output")


class CommandWords:
    """A command's words, with `{}` in each place that the candidate goes."""

    def __init__(self, argv: Sequence[str], input_path: Path, cwd: Path) -> None:
        self._cwd = cwd
        self._words = words = ["env", *argv] if _ASSIGNMENT.match(argv[0]) else list(argv)
        self._line_index = shell_line_index(words)
        reads_stdin = False
        for index, word in enumerate(words[1:], 1):
            if index == self._line_index:
                word = shell.with_errors_shown(word)
                words[index] = shell.with_placeholder(word, input_path, cwd)
                reads_stdin |= not shell.uses_arguments(word)
            elif words[index - 1] not in OUTPUT_FLAGS:
                reads_stdin |= word == "-"
                prefix = shell.before_input(word, input_path, cwd)
                if prefix is not None and prefix[:-1] not in OUTPUT_FLAGS:
                    words[index] = f"{prefix}{{}}"
        if not (reads_stdin or any(map(PLACEHOLDER.search, words))):
            words.append("{}")
        if self._line_index:
            self._fail_with_any_stage(self._line_index)

    @property
    def line(self) -> str:
        """What the command gives a shell to run, if anything."""
        return self._words[self._line_index] if self._line_index else ""

    def filled(self, file: Path | str) -> list[str]:
        return [
            shell.filled(word, str(file))
            if index == self._line_index
            else PLACEHOLDER.sub(lambda _: str(file), word)
            for index, word in enumerate(self._words)
        ]

    def folders(self) -> frozenset[Path]:
        """Those of its scripts, and of every path among its arguments: any may be an output."""
        program, *arguments = (word for word in self._words if word != self.line)
        values = (word.partition("=")[2] or word for word in arguments)
        paths = [self._cwd / value for value in values if "/" in value]
        if is_script(self._cwd / program):
            paths.append(self._cwd / program)
        return folders_to_protect(paths) | folders_of_line(self.line, self._cwd)

    def _fail_with_any_stage(self, index: int) -> None:
        line = self._words[index]
        if "pipefail" in " ".join(self._words[: index + 1]) or not shell.needs_pipefail(line):
            return
        for place, word in enumerate(self._words[:index]):
            if os.path.basename(word) in ("sh", "dash"):  # These may lack the option.
                if not shutil.which("bash"):
                    return
                self._words[place] = "bash"
        self._words[index] = f"set -o pipefail; {line}"


def folders_of_line(line: str, cwd: Path) -> frozenset[Path]:
    """The folders of the scripts that a line of shell names, and those that it climbs to."""
    return climbed_to(line, cwd) | folders_to_protect(filter(is_script, _paths_in(line, cwd)))


def files_among(arguments: Sequence[str]) -> list[str]:
    """The existing files that are read, also as `@flags.rsp` or `--library=a.mlir`."""
    pairs = itertools.pairwise(("", *arguments))
    parts = (word.rpartition("=") for before, word in pairs if before not in OUTPUT_FLAGS)
    names = (value.removeprefix("@") for flag, _, value in parts if flag not in OUTPUT_FLAGS)
    return list(filter(os.path.isfile, names))


def is_script(path: Path) -> bool:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                has_shebang = file.read(5).lstrip(b"\xef\xbb\xbf").startswith(b"#!")
            return has_shebang or path.suffix in (".sh", ".bash", ".py", ".env")
    return False


def _paths_in(line: str, cwd: Path) -> Iterator[Path]:
    paths = (os.path.join(word.folder, word.value) for word in shell.words(line, cwd))
    return (Path(path) for path in paths if UNKNOWN not in path)
