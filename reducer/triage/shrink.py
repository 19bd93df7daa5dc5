"""The task that reduces one finding."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from interestingness import AnswerChanged, FailsOnAnything, Failure, Judge, Kind, Refusal
from reducer.intake.source import InputError, Source
from reducer.session.options import Result
from reducer.triage.compiler import Compiler
from reducer.triage.essence import (
    Essence,
    changes_with_the_heap,
    fatal_error,
    memory_fault,
    reproducer_of,
)
from reducer.triage.lab import Lab, Sample

# One file that only reduces as text must not take the night.
_MOST_RUNS = 2000


class Share(NamedTuple):
    timeout: float
    """For one run."""
    max_time: float
    jobs: int


@dataclass(frozen=True)
class Shrunk:
    result: Result | None
    problem: str = ""
    is_flaky: bool = False
    """The finding did not fail as it had before."""
    is_finished: bool = True
    """False if the time ran out, so that there is more to gain."""
    essence: Essence | None = None
    shows: Failure | None = None
    """The result's failure, if that need not be the finding's."""
    runs: int = 0


def shrink(
    compiler: Compiler, source: Source, seen: Failure, is_steady: bool, limits: Share
) -> Shrunk:
    """Reduce a finding that was seen to fail so, in every run if `is_steady`."""
    lab = Lab(compiler, max_runs=_MOST_RUNS, **limits._asdict())
    try:
        shrunk = _reduced(lab, source, seen, is_steady)
    except (FailsOnAnything, AnswerChanged, InputError) as error:
        shrunk = Shrunk(None, str(error))
    except Refusal:
        shrunk = Shrunk(None, f"{seen}, but not again", is_flaky=True)
    except _AnotherFailure as other:
        shrunk = Shrunk(None, f"{seen}, or {other}", is_flaky=True)
    return replace(shrunk, is_finished=not lab.is_late, runs=lab.runs)


class _AnotherFailure(Exception):
    pass


def _reduced(lab: Lab, source: Source, seen: Failure, is_steady: bool) -> Shrunk:
    def is_as_seen(judge: Judge) -> None:
        kept = judge.failure or seen
        if kept.kind is not seen.kind and not (kept.is_crash and seen.is_crash):
            raise _AnotherFailure(kept)

    def stays_steady(judge: Judge) -> None:
        is_as_seen(judge)
        if judge.rate < 1:  # Each rejection would now take many runs.
            raise AnswerChanged

    finding = Sample(source, lab.compiler.argv)
    if finding.argv and (seen.is_crash or seen.kind is Kind.DIAGNOSTIC):
        if is_steady and seen.kind is not Kind.HEAP:
            with suppress(AnswerChanged):
                return _explained(lab, finding, seen, lab.reduce(Sample(source), stays_steady))
        if shrunk := _by_guarded_heap(lab, finding):
            return shrunk
    return Shrunk(lab.reduce(Sample(source), is_as_seen))


def _explained(lab: Lab, finding: Sample, seen: Failure, result: Result) -> Shrunk:
    reduced = Sample.of(result)
    if lab.is_late:
        return Shrunk(result)
    if not changes_with_the_heap(lab, reduced, seen):
        return Shrunk(result, essence=None if seen.is_crash else fatal_error(lab, reduced))
    if seen.is_crash and changes_with_the_heap(lab, finding, seen):
        return Shrunk(result, essence=memory_fault(lab, reduced))
    # The error is an accident, or else luck has led the reduction away to another bug.
    return _by_guarded_heap(lab, finding) or Shrunk(result)


def _by_guarded_heap(lab: Lab, finding: Sample) -> Shrunk | None:
    if not (essence := memory_fault(lab, finding)):
        return None
    result, shows = reproducer_of(lab, essence)
    return Shrunk(result, essence=essence, shows=shows)
