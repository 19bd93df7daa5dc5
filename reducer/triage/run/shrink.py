"""The task that reduces one finding."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from interestingness import AnswerChanged, FailsOnAnything, Failure, Judge, Kind, Refusal
from reducer import InputError, Result, Source
from reducer.triage.run import root_cause as causes
from reducer.triage.run.environment import Environment
from reducer.triage.run.runner import Runner, Sample, while_steady

# One file that only reduces as text must not take the night.
_MOST_RUNS = 2000


class Allowance(NamedTuple):
    """The part of the night's time and cores that one reduction may use."""

    timeout: float
    """For one run."""
    max_time: float
    jobs: int


@dataclass(frozen=True)
class ShrinkResult:
    result: Result | None
    problem: str = ""
    is_flaky: bool = False
    """The finding did not fail as it had before."""
    is_finished: bool = True
    """False if the time ran out, so that there is more to gain."""
    root_cause: causes.RootCause | None = None
    shows: Failure | None = None
    """The result's failure, if that need not be the finding's."""
    runs: int = 0


def shrink(
    environment: Environment, source: Source, seen: Failure, guard_first: bool, limits: Allowance
) -> ShrinkResult:
    """Reduce a finding that was seen to fail so. `guard_first` looks for a memory fault first."""
    runner = Runner(environment, max_runs=_MOST_RUNS, **limits._asdict())
    try:
        shrunk = _reduced(runner, source, seen, guard_first)
    except (FailsOnAnything, AnswerChanged, InputError) as error:
        shrunk = ShrinkResult(None, str(error))
    except Refusal:
        shrunk = ShrinkResult(None, f"{seen}, but not again", is_flaky=True)
    except _AnotherFailure as other:
        shrunk = ShrinkResult(None, f"{seen}, or {other}", is_flaky=True)
    return replace(shrunk, is_finished=not runner.is_late, runs=runner.runs)


class _AnotherFailure(Exception):
    pass


def _reduced(runner: Runner, source: Source, seen: Failure, guard_first: bool) -> ShrinkResult:
    def is_as_seen(judge: Judge) -> None:
        kept = judge.failure or seen
        if kept.kind is not seen.kind and not (kept.is_crash and seen.is_crash):
            raise _AnotherFailure(kept)

    def stays_steady(judge: Judge) -> None:
        is_as_seen(judge)
        while_steady(judge)

    finding = Sample(source, runner.environment.argv)
    if finding.argv and (seen.is_crash or guard_first):
        if not (guard_first or seen.kind is Kind.HEAP):
            with suppress(AnswerChanged):
                result = runner.reduce(Sample(source), stays_steady)
                return _explained(runner, finding, seen, result)
        if shrunk := _by_guarded_heap(runner, finding):
            return shrunk
    result = runner.reduce(Sample(source), is_as_seen)
    has_errors = finding.argv and seen.kind is Kind.DIAGNOSTIC and not runner.is_late
    cause = causes.fatal_error(runner, Sample.of(result)) if has_errors else None
    return ShrinkResult(result, root_cause=cause)


def _explained(runner: Runner, finding: Sample, crash: Failure, result: Result) -> ShrinkResult:
    reduced = Sample.of(result)
    if runner.is_late or not causes.changes_with_the_heap(runner, reduced, crash):
        return ShrinkResult(result)
    if causes.changes_with_the_heap(runner, finding, crash):
        return ShrinkResult(result, root_cause=causes.memory_fault(runner, reduced))
    # The reduction has drifted from a steady crash to a memory fault, which is another bug.
    return _by_guarded_heap(runner, finding) or ShrinkResult(result)


def _by_guarded_heap(runner: Runner, finding: Sample) -> ShrinkResult | None:
    if not (root_cause := causes.memory_fault(runner, finding)):
        return None
    result, shows = causes.reproducer_of(runner, root_cause)
    return ShrinkResult(result, root_cause=root_cause, shows=shows)
