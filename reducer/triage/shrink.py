"""The task that reduces one finding."""

from contextlib import ExitStack
from dataclasses import dataclass, replace

from interestingness import AnswerChanged, FailsOnAnything, Failure, Refusal
from reducer.intake.source import InputError, Source
from reducer.session.options import Options, Result
from reducer.session.session import Session
from reducer.triage.compiler import Compiler
from reducer.triage.setup import FINDING

# One file that only reduces as text must not take the night.
_MOST_RUNS = 2000


@dataclass(frozen=True)
class Shrunk:
    result: Result | None
    problem: str = ""
    is_flaky: bool = False
    """The finding did not fail as it had before."""
    is_finished: bool = True
    """False if the time ran out, so that there is more to gain."""

    @property
    def runs(self) -> int:
        return self.result.runs + self.result.own_compiler_starts if self.result else 0


def shrink(
    compiler: Compiler, source: Source, seen: Failure, timeout: float, max_time: float, jobs: int
) -> Shrunk:
    """Reduce a finding that was seen to fail so."""
    options = replace(
        _options(compiler), timeout=timeout, max_time=max_time, max_runs=_MOST_RUNS, jobs=jobs
    )
    try:
        with ExitStack() as stack:
            session = _session(compiler, source, options, stack)
            failure = session.calibrate().failure
            if (
                failure
                and failure.kind is not seen.kind
                and not (failure.is_crash and seen.is_crash)
            ):
                return Shrunk(None, f"{seen}, or {failure}", is_flaky=True)
            result = session.reduce()
    except FailsOnAnything as error:
        return Shrunk(None, str(error))
    except Refusal:
        return Shrunk(None, f"{seen}, but not again", is_flaky=True)
    except (InputError, AnswerChanged) as error:
        return Shrunk(None, str(error))
    is_late = result.budget_spent and result.seconds >= max_time
    return Shrunk(replace(result, moves={}), is_finished=not is_late)


def failing_part(compiler: Compiler, source: Source) -> tuple[str, int]:
    """Return the program in a log, lit test or bytecode that fails, and the runs that it took."""
    options = replace(_options(compiler), max_runs=1, keep_command=True)
    with ExitStack() as stack:
        result = _session(compiler, source, options, stack).reduce()
    return result.text, Shrunk(result).runs


def _options(compiler: Compiler) -> Options:
    setup = compiler.setup
    return Options(
        opt=setup.opt,
        jobs=1,
        timeout=setup.limits.seconds,
        memory=setup.limits.memory,
        interesting_exit=setup.polarity,
    )


def _session(compiler: Compiler, source: Source, options: Options, stack: ExitStack) -> Session:
    test = compiler.setup.open_test(stack)
    return stack.enter_context(Session(source, test, options, name=FINDING))
