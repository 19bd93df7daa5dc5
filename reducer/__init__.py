"""A test-case reducer for MLIR. See docs/api.md.

    result = reducer.reduce(text, lambda candidate: "arith.divsi" in candidate)

Names are imported on first use, so that the commands start quickly.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reducer.intake.source import InputError, read_source
    from reducer.session.api import reduce
    from reducer.session.options import Listener, Options, Progress, Reduced, Result, Size
    from reducer.session.session import Session

__all__ = [
    "InputError",
    "Listener",
    "Options",
    "Progress",
    "Reduced",
    "Result",
    "Session",
    "Size",
    "read_source",
    "reduce",
]

_HOMES = ("intake.source", "session.options", "session.session", "session.api")


def __getattr__(name: str) -> object:
    for home in _HOMES if name in __all__ else ():
        if found := getattr(importlib.import_module(f"reducer.{home}"), name, None):
            return found
    raise AttributeError(f"module 'reducer' has no attribute {name!r}")
