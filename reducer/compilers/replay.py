"""The test that a crash reproducer implies: its own pipeline, in the tool that reads it."""

import shutil
import sys
import threading
from collections.abc import Callable
from pathlib import Path

from interestingness import Command, Limits, Run, Test
from reducer.compilers.discovery import OUR_TOOL
from reducer.compilers.opt_tool import Launcher, OptTool
from reducer.intake.front_end import FrontEnd, GenericOnly
from reducer.intake.readings import EMPTY_MODULE
from reducer.pipeline.passes import Pass, loadable
from reducer.pipeline.reproducer import Reproducer, split_reproducer

_RUN_REPRODUCER = "--run-reproducer"
_LOADING, _NO_LIMITS = Limits(seconds=20), Limits()


class Replay(Command):
    """Runs only a harmless pipeline, in a trailer that ends the file and so overrides any other."""

    def run(
        self, candidate: bytes, limits: Limits = _NO_LIMITS, cancel: threading.Event | None = None
    ) -> Run:
        tail = candidate[max(0, candidate.rfind(b"\n{-#")) :]
        rest, reproducer = split_reproducer(tail.decode(errors="replace"))
        if not (reproducer and tail.startswith(b"\n{-#")) or rest.strip():
            return Run(0)
        reproducer.check_harmless()
        return super().run(candidate, limits, cancel)


def replay_command(front_end: FrontEnd) -> list[str] | None:
    if isinstance(front_end, OptTool):
        # Before LLVM 17 a tool has no such flag, and runs the pipeline unasked.
        flags = [_RUN_REPRODUCER] if front_end.accepts(_RUN_REPRODUCER) else []
        return [_as_typed(front_end.argv[0]), *front_end.argv[1:], *flags]
    if isinstance(front_end, GenericOnly):
        return None
    ours = shutil.which(OUR_TOOL) or str(Path(sys.executable).with_name(OUR_TOOL))
    return [_as_typed(ours), _RUN_REPRODUCER]


def replayable(
    reproducer: Reproducer, test: Test, notify: Callable[[str], object], launcher: Launcher
) -> Reproducer:
    """Return the reproducer without the passes that the tool does not have."""

    def errors_of(passes: list[Pass]) -> str:
        empty = reproducer._replace(passes=tuple(passes)).attach(EMPTY_MODULE)
        launcher.starts += 1
        return test.run(empty.encode(), _LOADING).stderr

    kept = loadable(reproducer.passes, errors_of)
    if missing := dict.fromkeys(each.name for each in reproducer.passes if each not in kept):
        notify(f"Leaving out passes that the tool cannot load: {', '.join(missing)}")
    return reproducer._replace(passes=tuple(kept))


def _as_typed(program: str) -> str:
    return Path(program).name if shutil.which(Path(program).name) == program else program
