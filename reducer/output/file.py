"""Writes results so that no earlier work is lost and no reader sees half a file."""

import itertools
import os
import re
import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from reducer.errors import InputError
from reducer.intake.source import PACKED_SUFFIXES

STANDARD_STREAM = Path("-")
_EXTENSION = re.compile(r"\.[A-Za-z]+\d{0,2}")
_NOT_IR_TEXT = (".mlirbc", ".bc", ".bin", ".log", ".txt", ".out", ".err", ".stderr", ".dump")


def is_stream(path: Path) -> bool:
    """Say whether a path is a standard stream, a pipe or a device."""
    if path == STANDARD_STREAM or str(path.parent) in ("/dev", "/dev/fd", "/proc/self/fd"):
        return True
    return os.path.exists(path) and not os.path.isfile(path)


def ir_suffix(source: Path) -> str:
    """Return the extension for IR reduced from this file. Triton and Flang go by the input's."""
    if source.suffix in PACKED_SUFFIXES:
        source = source.with_suffix("")
    names_ir = _EXTENSION.fullmatch(source.suffix) and source.suffix.lower() not in _NOT_IR_TEXT
    return source.suffix if names_ir else ".mlir"


def default_output(source: Path) -> Path:
    """Return `bug.reduced.mlir` for `bug.mlir`, `bug.mlirbc`, `bug.log.gz` and the like."""
    if is_stream(source):
        return STANDARD_STREAM
    plain = source.with_suffix("") if source.suffix in PACKED_SUFFIXES else source
    return plain.with_suffix(f".reduced{ir_suffix(source)}")


class OutputFile:
    """A file that is replaced whole each time. What was there before becomes `NAME.1`, `NAME.2`."""

    def __init__(
        self, path: Path, protected: Iterable[Path], notify: Callable[[str], object]
    ) -> None:
        """Refuse, before any work, a path that we cannot write or that is one of `protected`."""
        self.path = path
        self.is_stream = is_stream(path)
        """A stream is written only once."""
        self._notify = notify
        self.target = Path(os.path.realpath(path))
        self._written = False
        if path == STANDARD_STREAM:
            return
        try:
            for other in protected:
                if _same_file(path, other):
                    raise InputError(f"will not write {path}: it is the same file as {other}")
            if path.is_dir():
                raise InputError(f"cannot write {path}: it is a folder")
            if not self.is_stream:
                tempfile.TemporaryFile(dir=self.target.parent).close()
        except OSError as error:
            raise InputError(
                f"cannot write {path}: {error.strerror}; choose another path"
            ) from None

    def __str__(self) -> str:
        return "standard output" if self.path == STANDARD_STREAM else str(self.path)

    def write(self, content: str | bytes) -> None:
        try:
            self._write(content if isinstance(content, bytes) else content.encode(errors="replace"))
        except OSError as error:
            raise InputError(f"cannot write {self}: {error.strerror}") from None

    def _write(self, data: bytes) -> None:
        if self.is_stream:
            stream = sys.stdout.fileno() if self.path == STANDARD_STREAM else self.path
            with open(stream, "ab", closefd=isinstance(stream, Path)) as file:
                file.write(data)
            return
        partial = self.target.with_name(f".reduce-{os.getpid()}.partial")
        try:
            partial.write_bytes(data)
            if not self._written and self.target.exists():
                self.back_up()
            self._written = True
            partial.replace(self.target)
        finally:
            partial.unlink(missing_ok=True)

    def back_up(self) -> None:
        names = (Path(f"{self.target}.{number}") for number in itertools.count(1))
        backup = next(name for name in names if not os.path.lexists(name))
        self.target.rename(backup)
        self._notify(f"The earlier {self.path} is now {backup.name}")


def _same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.is_file() and one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)
