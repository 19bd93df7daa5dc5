"""A test-case reducer for MLIR. See docs/api.md.

    result = reducer.reduce(text, lambda candidate: "arith.divsi" in candidate)

The imports below are the public API. Each happens on first use, so that the commands start quickly.
"""

import importlib
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from reducer.api import Session as Session
    from reducer.api import reduce as reduce
    from reducer.compilers.command_line import CommandLine as CommandLine
    from reducer.compilers.command_line import run_line as run_line
    from reducer.compilers.command_line import shell_line as shell_line
    from reducer.compilers.command_line import without_run_line as without_run_line
    from reducer.compilers.compiler import Compiler as Compiler
    from reducer.compilers.discovery import Discovery as Discovery
    from reducer.compilers.finder import Scan as Scan
    from reducer.compilers.finder import scan_test as scan_test
    from reducer.compilers.fingerprint import fingerprint as fingerprint
    from reducer.compilers.replay import Replay as Replay
    from reducer.errors import InputError as InputError
    from reducer.evaluate.good_command import GoodCommand as GoodCommand
    from reducer.intake.programs import has_embedded_ir as has_embedded_ir
    from reducer.intake.programs import has_parts as has_parts
    from reducer.intake.programs import whole as whole
    from reducer.intake.source import Source as Source
    from reducer.intake.source import encoded as encoded
    from reducer.intake.source import read_source as read_source
    from reducer.options import Listener as Listener
    from reducer.options import Options as Options
    from reducer.options import Progress as Progress
    from reducer.options import Reduced as Reduced
    from reducer.options import Result as Result
    from reducer.options import Size as Size
    from reducer.output.local_paths import without_local_paths as without_local_paths
    from reducer.output.reports import bug_report as bug_report
    from reducer.pipeline.differing import first_culprit as first_culprit
    from reducer.pipeline.dumps import last_dump as last_dump

_NAMES_BY_MODULE = {
    "api": "Session reduce",
    "compilers.command_line": "CommandLine run_line shell_line without_run_line",
    "compilers.compiler": "Compiler",
    "compilers.discovery": "Discovery",
    "compilers.finder": "Scan scan_test",
    "compilers.fingerprint": "fingerprint",
    "compilers.replay": "Replay",
    "errors": "InputError",
    "evaluate.good_command": "GoodCommand",
    "intake.programs": "has_embedded_ir has_parts whole",
    "intake.source": "Source encoded read_source",
    "options": "Listener Options Progress Reduced Result Size",
    "output.local_paths": "without_local_paths",
    "output.reports": "bug_report",
    "pipeline.differing": "first_culprit",
    "pipeline.dumps": "last_dump",
}

if not TYPE_CHECKING:
    _MODULES = {name: key for key, names in _NAMES_BY_MODULE.items() for name in names.split()}
    __all__ = sorted(_MODULES)

    def __getattr__(name):
        if name not in _MODULES:
            raise AttributeError(f"module 'reducer' has no attribute {name!r}")
        return getattr(importlib.import_module(f"reducer.{_MODULES[name]}"), name)

    def __dir__():
        return __all__
