"""Reads the user's file, whatever it is packed in."""

import importlib
import io
import itertools
import os
import re
import sys
import zlib
from pathlib import Path
from typing import IO

from reducer.errors import InputError
from reducer.ir.tree import MAX_DEPTH

Source = str | bytes
"""Text, or MLIR bytecode."""

MAX_BYTES = 2**30
"""The largest input that we read, after unpacking."""

UNNAMED = Path("input.mlir")
"""What tests call an input that is no file."""

PACKED_SUFFIXES = (".gz", ".xz", ".bz2")
_UNPACKERS = {b"\x1f\x8b": "gzip", b"\xfd7zXZ\x00": "lzma", b"BZh": "bz2"}
_BYTECODE = b"ML\xefR"


def read_source(path: Path) -> Source:
    """Return the content of a file, or of standard input for `-`."""
    try:
        if str(path) == "-":
            return load_source(_read_to_limit(sys.stdin.buffer))
        with path.open("rb") as file:
            _check_size(os.fstat(file.fileno()).st_size)
            return load_source(_read_to_limit(file))
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    except InputError as error:
        raise InputError(f"cannot read {path}: {error}") from None


def load_source(content: bytes) -> Source:
    """Unpack a file's bytes. Text loses its byte-order mark and carriage returns."""
    content = _unpacked(content)
    if content.startswith(_BYTECODE):
        return content
    # A fuzzer's file often ends in NUL, which MLIR reads as white space.
    content = content.rstrip(b"\0")
    if b"\0" in content and _is_binary(content):
        raise InputError(
            "it is neither UTF-8 text nor MLIR bytecode, plain or in gzip, xz or bzip2"
        )
    return io.TextIOWrapper(io.BytesIO(content), "utf-8-sig", errors="replace").read()


def encoded(source: Source) -> bytes:
    return source.encode() if isinstance(source, str) else source


def check_nesting(text: str) -> None:
    steps = (1 if brace[0] == "{" else -1 for brace in re.finditer("[{}]", text))
    if any(depth > MAX_DEPTH for depth in itertools.accumulate(steps)):
        raise InputError(f"the input nests deeper than the limit of {MAX_DEPTH} levels")


def _is_binary(content: bytes) -> bool:
    """Text with a stray NUL is still UTF-8, and has far fewer of them than UTF-16 has."""
    return content.count(0) * 4 > len(content) or "\ufffd" in content.decode(errors="replace")


def _unpacked(content: bytes) -> bytes:
    for magic, library in _UNPACKERS.items():
        if content.startswith(magic):
            from lzma import LZMAError

            try:
                return _read_to_limit(importlib.import_module(library).open(io.BytesIO(content)))
            except (OSError, EOFError, LZMAError, zlib.error) as error:
                raise InputError(f"the archive is damaged ({error})") from None
    return content


def _read_to_limit(file: IO[bytes]) -> bytes:
    content = io.BytesIO()
    while piece := file.read(2**24):
        content.write(piece)
        _check_size(content.tell())
    return content.getvalue()


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise InputError(f"it is larger than the limit of {MAX_BYTES >> 20} MiB")
