"""Finds a fuzzer's findings among its other files."""

import hashlib
import os
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from reducer import InputError, Source, encoded, read_source

_AFL_KEEPS = ("crashes", "hangs")
_LIBFUZZER_LOG = re.compile(r"fuzz-\d+\.log")


class Finding(NamedTuple):
    path: Path
    digest: str
    size: int

    def read(self) -> Source:
        """Read it again: thousands of findings need not fit in memory together."""
        source = read_source(self.path.absolute())
        if _digest(source) != self.digest:
            raise InputError("it changed during the run")
        return source


class SetAside(NamedTuple):
    """A file that belongs to no bucket."""

    path: Path
    reason: str
    detail: str = ""


def read_findings(paths: Iterable[Path], out: Path) -> tuple[list[Finding], list[SetAside]]:
    findings, set_aside = [], []
    visited = {out.resolve()}

    def on_error(error: OSError) -> None:
        set_aside.append(SetAside(Path(error.filename), "unreadable", str(error.strerror)))

    for path in dict.fromkeys(file for top in paths for file in _files(top, visited, on_error)):
        try:
            source = read_source(path.absolute())
        except InputError as error:
            reason = "binary" if os.access(path, os.R_OK) else "unreadable"
            set_aside.append(SetAside(path, reason, str(error).rpartition(": ")[2]))
            continue
        if source.strip():
            findings.append(Finding(path, _digest(source), len(source)))
        else:
            set_aside.append(SetAside(path, "empty"))
    return findings, set_aside


def _digest(source: Source) -> str:
    return hashlib.sha256(encoded(source)).hexdigest()


def _files(path: Path, visited: set[Path], on_error: Callable[[OSError], None]) -> Iterator[Path]:
    if not path.is_dir():
        yield path
        return
    for folder, folders, names in os.walk(path, onerror=on_error, followlinks=True):
        if (real := Path(folder).resolve()) in visited:
            folders.clear()
            continue
        visited.add(real)
        if "queue" in folders and ("crashes" in folders or "fuzzer_stats" in names):
            folders[:], names = [name for name in folders if name.startswith(_AFL_KEEPS)], []
        elif Path(folder).name.startswith(_AFL_KEEPS):
            names = [name for name in names if name != "README.txt"]
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        for name in sorted(names):
            file = Path(folder, name)
            if not (name.startswith(".") or _LIBFUZZER_LOG.fullmatch(name)) and file.is_file():
                yield file
