"""Chooses the front end and the form of the IR under which the failure survives reprinting."""

import gc
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from interestingness import Judge
from reducer.intake.front_end import FrontEnd, GenericOnly
from reducer.intake.readings import Reading, whole
from reducer.intake.source import encoded
from reducer.ir.parser import parse_generic
from reducer.search import Candidate
from reducer.session.budget import Budget
from reducer.session.checker import Checker
from reducer.session.readers import Readers


class Start(NamedTuple):
    checker: Checker
    candidate: Candidate
    output: str = ""
    """What the test printed on the candidate."""


def candidate_of(generic: str) -> Candidate:
    """Raise ParseError for text that is not in generic form."""
    # A tree has no cycles, and collecting while it grows would double the time to build it.
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        return Candidate(parse_generic(generic, inline_aliases=True))
    finally:
        if was_enabled:
            gc.enable()


def choose_start(
    reading: Reading, judge: Judge, budget: Budget, readers: Readers, needs_pipeline: bool
) -> Start | None:
    """Return None if no front end's reprint still fails.

    Unless `needs_pipeline`, a reproducer's trailer stays only if the test turns out to run it.
    """
    for front_end, generic in readers.of(reading.source):
        for locations, printed in _with_and_without_locations(front_end, generic, reading):
            # In bytecode, the trailer shows only now.
            text, trailer, _ = whole(printed)
            assert isinstance(text, str)
            trailer = trailer or reading.reproducer
            try:
                candidate = candidate_of(text)
            except ValueError as error:
                readers.complaint = readers.complaint or f"{error} (in generic form)"
                break
            checker = Checker(judge, budget, front_end, None, locations)
            for custom in (False,) if isinstance(front_end, GenericOnly) else (False, True):
                for reproducer in dict.fromkeys([trailer] if needs_pipeline else [None, trailer]):
                    form = replace(checker, custom=custom, reproducer=reproducer)
                    if (output := _output_if_failing(form, candidate)) is not None:
                        return Start(form, candidate, output)
    return None


def _with_and_without_locations(
    front_end: FrontEnd, generic: str, reading: Reading
) -> Iterator[tuple[bool, str]]:
    yield False, generic
    if isinstance(reading.source, bytes) or "loc(" in reading.source:
        try:
            yield True, front_end.to_generic(encoded(reading.source), locations=True)
        except ValueError:
            return


def _output_if_failing(checker: Checker, candidate: Candidate) -> str | None:
    file, judge = checker.file(candidate.text, checker.custom), checker.judge
    if file is None:
        return None
    # One miss of a flaky test must not choose the form, but a hang need not be waited out again.
    verdict = judge(file.encode()) if judge.criterion.is_hang else judge.confirm(file.encode())
    return verdict.run.output if verdict else None
