"""Tells whether a compiler has been rebuilt or upgraded, without starting it."""

import hashlib
import os
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from interestingness import Test
from reducer.compilers.discovery import words_of
from reducer.compilers.finder import scan_test, tools_of_test

_CODE_SUFFIXES = (".so", ".dylib", ".mlir", ".py", ".sh")
# A rebuilt libMLIR.so leaves mlir-opt itself untouched, and an upgraded wheel the interpreter.
_BESIDE_A_PROGRAM = (
    *(f"{folder}/lib*.{kind}*" for folder in (".", "../lib") for kind in ("so", "dylib")),
    "../lib/python*/site-packages/*.dist-info",
)


def fingerprint(test: Test | None, tools: Iterable[str] = (), skip: Path | None = None) -> str:
    """Return a digest of the size and time of each program and plug-in that the test or `tools`
    name, and of the libraries installed with them. `skip` is the input, which is no code."""
    command, lines = words_of(test)
    words = [*tools, *command, *scan_test(command, lines, skip).words]
    words += [argv[0] for argv in tools_of_test(command, lines, skip)]
    programs = set(filter(None, map(shutil.which, words)))
    values = (word.rpartition("=")[2] for word in words)
    files = {*programs, *(value for value in values if value.endswith(_CODE_SUFFIXES))}
    for folder in {Path(p).parent for each in programs for p in (each, os.path.realpath(each))}:
        files.update(str(path) for pattern in _BESIDE_A_PROGRAM for path in folder.glob(pattern))
    stamps = []
    for file in sorted(set(map(os.path.realpath, files)) - {skip and os.path.realpath(skip)}):
        with suppress(OSError):
            stamps.append((file, (status := os.stat(file)).st_size, status.st_mtime_ns))
    return hashlib.sha256(repr(stamps).encode()).hexdigest()
