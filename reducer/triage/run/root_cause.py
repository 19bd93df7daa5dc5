"""Finds the root cause when the visible failure is secondary, such as a use after free."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from interestingness import Failure, Kind
from reducer import Result, Size, last_dump, run_line, without_run_line
from reducer.triage.run.environment import with_flags
from reducer.triage.run.heap import GUARD_THE_HEAP
from reducer.triage.run.runner import Runner, Sample
from reducer.triage.run.symptom import Symptom, operations_in

_ALWAYS_FAIL = ("sh", "-c", '"$@"; exit 1', "sh")
_ANY_CRASH = "^Stack dump:"
# The kernel may hand a freed page out again before it is touched.
_TRIES = 3
_RUNS_TO_BE_STEADY = 8


class RootCause(NamedTuple):
    symptom: Symptom
    smallest: Result
    note: str


def guarded_faults(runner: Runner, sample: Sample) -> list[Failure]:
    """What the sample shows on a guarded heap; nothing unless a signal ends it."""
    for _ in range(_TRIES):
        _, failures = runner.run(_under(GUARD_THE_HEAP, sample))
        if failures and failures[0].kind is Kind.SIGNAL:
            return failures
    return []


def changes_with_the_heap(runner: Runner, sample: Sample, crash: Failure) -> bool:
    faults = guarded_faults(runner, sample)
    return bool(faults) and not crash.matches(faults[0])


def memory_fault(runner: Runner, sample: Sample) -> RootCause | None:
    """Reduce with a guarded heap, where the first bad access is the one that crashes."""
    if not (faults := guarded_faults(runner, sample)):
        return None
    # After an error the crash comes from clearing up, and its stack says nothing of the cause.
    is_steady = len(faults) == 1 and all(guarded_faults(runner, sample) == faults for _ in range(2))
    # Then the innermost function that has a name must stay, or failing that the signature.
    names = [re.escape(each.rpartition("::")[2]) for each in faults[0].functions]
    expect = next(iter(names), None) if is_steady else _ANY_CRASH
    note = "Its failure can vary with the heap. With freed memory unmapped it is {}"
    guarded = _under(GUARD_THE_HEAP, sample)
    return _smallest(runner, guarded, note, any_failure=bool(expect), expect=expect)


def reproducer_of(runner: Runner, fault: RootCause) -> tuple[Result, Failure]:
    """Drop the heap settings from the command, if the crash is steady without them."""
    guarded = fault.smallest
    argv = (guarded.command or ())[len(GUARD_THE_HEAP) :]
    text = run_line(argv) + without_run_line(guarded.text)
    for _ in range(_RUNS_TO_BE_STEADY):
        _, failures = runner.run(Sample(text, argv))
        if not (failures and failures[0].is_crash):
            return guarded, fault.symptom.failure
    size, crash = Size.of(text, guarded.size.operations), failures[0]
    plain = replace(guarded, text=text, size=size, command=argv, excerpt=crash.excerpt)
    return replace(plain, one_pass=None), crash


def fatal_error(runner: Runner, sample: Sample) -> RootCause | None:
    """A pass may print an error and go on, to fail for another reason. Find that reason."""
    later = runner.run(sample)[1][1:]
    first_alone = later and runner.try_to_reduce(_under(_ALWAYS_FAIL, sample), keep_command=True)
    if not first_alone or runner.run(Sample(first_alone.text, sample.argv))[0].status:
        return None
    found = _smallest(
        runner, sample, "Its first error is harmless. What fails is {}", any_failure=True
    )
    return found if found and any(map(found.symptom.failure.matches, later)) else None


def _smallest(runner: Runner, sample: Sample, note: str, **options: Any) -> RootCause | None:
    if not (result := runner.try_to_reduce(sample, **options)):
        return None
    text, argv = (result.one_pass or result).text, Sample.of(result).argv
    run, failures = runner.run(Sample(text, with_flags(argv, runner.environment.dump_flags)))
    if not failures:
        return None
    blamed_pass, _ = last_dump(run.stderr) or ("", "")
    symptom = Symptom(failures[0], blamed_pass, operations_in(text))
    return RootCause(symptom, result, note.format(failures[0]))


def _under(prefix: tuple[str, ...], sample: Sample) -> Sample:
    return Sample(sample.file, (*prefix, *sample.argv))
