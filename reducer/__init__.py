"""A test-case reducer for MLIR. See docs/api.md.

    result = reducer.reduce(text, lambda candidate: "arith.divsi" in candidate)

The imports below are the public API. Each happens on first use, so that the commands start quickly.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reducer.compilers.command_line import CommandLine as CommandLine
    from reducer.compilers.command_line import run_line as run_line
    from reducer.compilers.command_line import shell_line as shell_line
    from reducer.compilers.command_line import without_run_line as without_run_line
    from reducer.compilers.compiler import Compiler as Compiler
    from reducer.errors import InputError as InputError
    from reducer.intake.source import Source as Source
    from reducer.intake.source import encoded as encoded
    from reducer.intake.source import read_source as read_source
    from reducer.options import Listener as Listener
    from reducer.options import Options as Options
    from reducer.options import Progress as Progress
    from reducer.options import Reduced as Reduced
    from reducer.options import Result as Result
    from reducer.options import Size as Size
    from reducer.output.reports import bug_report as bug_report
    from reducer.output.reports import without_scratch_paths as without_scratch_paths
    from reducer.session.api import reduce as reduce
    from reducer.session.session import Session as Session

_NAMES_BY_MODULE = {
    "compilers.command_line": "CommandLine run_line shell_line without_run_line",
    "compilers.compiler": "Compiler",
    "errors": "InputError",
    "intake.source": "Source encoded read_source",
    "options": "Listener Options Progress Reduced Result Size",
    "output.reports": "bug_report without_scratch_paths",
    "session.api": "reduce",
    "session.session": "Session",
}

if not TYPE_CHECKING:
    _MODULES = {name: key for key, names in _NAMES_BY_MODULE.items() for name in names.split()}
    __all__ = sorted(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'reducer' has no attribute {name!r}")
        return getattr(importlib.import_module(f"reducer.{_MODULES[name]}"), name)
