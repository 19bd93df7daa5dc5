"""Shrinks a pass pipeline, wherever it is written: in a command or in a reproducer."""

import bisect
import contextlib
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from interestingness import Command, Limits
from reducer.pipeline.passes import Pass
from reducer.search import Candidate, shrink_list
from reducer.session.state import candidate_of

T = TypeVar("T")

Fails = Callable[[Sequence[Pass], Candidate], bool]
RunPasses = Callable[[Sequence[Pass], Candidate], Candidate | None]


def fewest(items: Sequence[T], suffice: Callable[[list[T]], bool]) -> list[T]:
    """Like `shrink_list`, where it is likely that none is needed."""
    if not items or suffice([]):
        return []
    return shrink_list(items, lambda kept: bool(kept) and suffice(kept))


def drop_passes(passes: Sequence[Pass], candidate: Candidate, fails: Fails) -> list[Pass]:
    return shrink_list(passes, lambda kept: bool(kept) and fails(kept, candidate))


def drop_options(passes: Sequence[Pass], candidate: Candidate, fails: Fails) -> list[Pass]:
    options = [(index, option) for index, each in enumerate(passes) for option in each.options]

    def keeping(kept: list[tuple[int, str]]) -> list[Pass]:
        return [
            each._replace(options=tuple(option for owner, option in kept if owner == index))
            for index, each in enumerate(passes)
        ]

    return keeping(fewest(options, lambda kept: fails(keeping(kept), candidate)))


def isolate(
    passes: Sequence[Pass], candidate: Candidate, fails: Fails, run_passes: RunPasses
) -> tuple[list[Pass], Candidate]:
    """Return the failing pass with the IR that it is given, or as few passes as still fail.

    More than one remains where the failure needs state that printing loses, such as a cached
    analysis or the order of a value's uses.
    """
    # Passes after the failing one never ran.
    last = bisect.bisect_left(
        range(len(passes) - 1), True, key=lambda index: fails(passes[: index + 1], candidate)
    )
    kept = 1
    while kept <= last:
        before, after = passes[: last + 1 - kept], list(passes[last + 1 - kept : last + 1])
        if fails(after, candidate):
            return after, candidate
        if (midway := run_passes(before, candidate)) and fails(after, midway):
            return after, midway
        kept *= 2
    return list(passes[: last + 1]), candidate


def output_of(command: Command, candidate: Candidate, limits: Limits) -> Candidate | None:
    """Run a command that prints generic form as a test runs, so that its files go to scratch."""
    with tempfile.NamedTemporaryFile(prefix="reduce-") as printed:
        # A run keeps only the two ends of long output.
        redirected = command.with_argv(["sh", "-c", 'exec "$@" >"$0"', printed.name, *command.argv])
        if not redirected.run(candidate.text.encode(), limits).status:
            with contextlib.suppress(ValueError):
                return candidate_of(Path(printed.name).read_text("utf-8"))
    return None
