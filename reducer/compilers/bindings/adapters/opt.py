"""The part of `mlir-opt`'s command line that every adapter serves."""

from __future__ import annotations

import functools
import importlib
import os
import sys
from typing import IO, Any, NoReturn, Protocol

UNKNOWN_PASS = 3
"""The exit status for a pass that the wheel does not have."""

GENERIC = "--mlir-print-op-generic"
LOCATIONS = "--mlir-print-debuginfo"
UNREGISTERED = "--allow-unregistered-dialect"


class Adapter(Protocol):
    def parse(self, unregistered: bool) -> Any:
        """Read and verify the module on standard input."""

    def pass_manager(self, flags: list[str]) -> Any:
        """Return the passes that the flags name, or raise LookupError."""

    def run(self, pass_manager: Any, module: Any) -> None: ...

    def print(self, module: Any, generic: bool, locations: bool) -> str: ...


@functools.cache
def load(name: str, package: str) -> Adapter:
    module = importlib.import_module(f".{name}", __package__)
    adapter: Adapter = getattr(module, f"{name.title()}Adapter")(package)
    return adapter


def main(name: str, package: str, *flags: str) -> None:
    try:
        adapter = load(name, package)
    except Exception as error:
        from .installed import wheels_of

        wheels = ", ".join(wheels_of(package)) or package
        advice = "Try a newer release, or name an *-opt tool with --opt"
        _end(1, sys.stderr.buffer, f"cannot use the bindings of {wheels}: {error!r}. {advice}")
    passes = [flag for flag in flags if flag not in (GENERIC, LOCATIONS, UNREGISTERED)]
    try:
        pass_manager = passes and adapter.pass_manager(passes)
    except LookupError as error:
        _end(UNKNOWN_PASS, sys.stderr.buffer, f"cannot load the passes: {error}")
    try:
        module = adapter.parse(UNREGISTERED in flags)
        if passes:
            adapter.run(pass_manager, module)
        text = adapter.print(module, GENERIC in flags, LOCATIONS in flags)
    except Exception as error:
        _end(1, sys.stderr.buffer, str(error))
    _end(0, sys.stdout.buffer, text)


def _end(status: int, stream: IO[bytes], text: str) -> NoReturn:
    stream.write(text.encode())
    stream.flush()
    os._exit(status)  # Python's orderly exit would take longer than the work did.
