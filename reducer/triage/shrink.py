"""The task that reduces one finding."""

from contextlib import ExitStack
from dataclasses import dataclass, replace
from typing import NamedTuple

from interestingness import AnswerChanged, FailsOnAnything, Failure, Kind, Refusal
from reducer.intake.source import InputError, Source
from reducer.session.command_line import without_run_line
from reducer.session.options import Result
from reducer.triage.compiler import Compiler
from reducer.triage.essence import Essence, changes_with_the_heap, fatal_error, memory_fault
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
        is_luck = seen.kind is Kind.HEAP or not is_steady
        shrunk = (is_luck and _by_guarded_heap(lab, source)) or _plainly(lab, source, seen)
    except FailsOnAnything as error:
        shrunk = Shrunk(None, str(error))
    except Refusal:
        shrunk = Shrunk(None, f"{seen}, but not again", is_flaky=True)
    except AnswerChanged as error:
        shrunk = _by_guarded_heap(lab, source) or Shrunk(None, str(error))
    except InputError as error:
        shrunk = Shrunk(None, str(error))
    return replace(shrunk, is_finished=not lab.is_late, runs=lab.runs)


def failing_part(compiler: Compiler, source: Source) -> tuple[str, int]:
    """Return the program in a log, lit test or bytecode that fails, and the runs that it took."""
    lab = Lab(compiler, max_runs=1, keep_command=True)
    with ExitStack() as stack:
        return lab.reduce(lab.session(Sample(source), stack)).text, lab.runs


def _plainly(lab: Lab, source: Source, seen: Failure) -> Shrunk:
    with ExitStack() as stack:
        session = lab.session(Sample(source), stack)
        kept = session.calibrate().failure or seen
        if kept.kind is not seen.kind and not (kept.is_crash and seen.is_crash):
            return Shrunk(None, f"{seen}, or {kept}", is_flaky=True)
        result = lab.reduce(session)
    sample, is_error = Sample.of(result), kept.kind is Kind.DIAGNOSTIC
    if lab.is_late or not sample.argv or not (is_error or kept.is_crash):
        return Shrunk(result)
    if result.rate < 1 or changes_with_the_heap(lab, sample, kept):
        # Start again from the finding, since luck may have led this reduction to another bug.
        return _by_guarded_heap(lab, source, result) or Shrunk(result)
    return Shrunk(result, essence=fatal_error(lab, sample) if is_error else None)


def _by_guarded_heap(lab: Lab, source: Source, plain: Result | None = None) -> Shrunk | None:
    argv = lab.compiler.argv
    if not (argv and (essence := memory_fault(lab, Sample(source, argv)))):
        return None
    # Users get a reproducer that needs no guard.
    result = lab.try_to_reduce(Sample(without_run_line(essence.text)))
    failures = lab.look(Sample(result.text, result.command or argv))[1] if result else []
    if failures and failures[0].is_crash:
        return Shrunk(result, essence=essence, shows=failures[0])
    plain = plain or lab.try_to_reduce(Sample(source))
    return Shrunk(plain, "its failure comes and goes", essence=essence)
