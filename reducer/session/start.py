"""Chooses the front end and the form of the IR under which the failure survives reprinting."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from interestingness import Judge
from reducer.compilers.discovery import Readers
from reducer.errors import InputError
from reducer.intake.front_end import FrontEnd, GenericOnly
from reducer.intake.readings import Reading
from reducer.intake.source import check_nesting, encoded
from reducer.ir.text import ParseError
from reducer.pipeline.reproducer import split_reproducer
from reducer.session.budget import Budget
from reducer.session.checker import Checker
from reducer.session.state import State, candidate_of


class Starter:
    def __init__(
        self, judge: Judge, budget: Budget, readers: Readers, notify: Callable[[str], object]
    ) -> None:
        self._judge, self._budget, self._readers, self._notify = judge, budget, readers, notify

    def start(self, reading: Reading, needs_pipeline: bool) -> State:
        """Unless `needs_pipeline`, a reproducer's trailer stays only if the test runs it."""
        problem = "The failure goes away when a tool reads and prints the file."
        if not self._readers.first(reading.source):
            problem = self._readers.cannot_read()
        try:
            for state in self._states(reading, needs_pipeline):
                if state.checker.can_start_from(state.text):
                    return state
        except ParseError as error:
            problem = f"Cannot read the input's generic form: {error}"
        if isinstance(reading.source, bytes):
            raise InputError(f"{problem}\nBytecode can only be reduced through its text.")
        check_nesting(reading.source)
        self._notify(f"{problem}\nReducing it as text")
        checker = Checker(self._judge, self._budget, GenericOnly(), reading.reproducer)
        return State(checker, reading.source)

    def _states(self, reading: Reading, needs_pipeline: bool) -> Iterator[State]:
        """Yield the ways to give the test this program, the cheapest first."""
        for front_end, generic in self._readers.of(reading.source):
            for locations, printed in _without_and_with_locations(front_end, generic, reading):
                # In bytecode, a trailer shows only now.
                text, trailer = split_reproducer(printed)
                trailer = reading.reproducer or trailer
                candidate = candidate_of(text)
                checker = Checker(self._judge, self._budget, front_end, None, locations)
                for custom in (False,) if isinstance(front_end, GenericOnly) else (False, True):
                    for reproducer in (
                        [trailer] if needs_pipeline or not trailer else [None, trailer]
                    ):
                        form = replace(checker, custom=custom, reproducer=reproducer)
                        yield State.of(form, candidate)


def _without_and_with_locations(
    front_end: FrontEnd, generic: str, reading: Reading
) -> Iterator[tuple[bool, str]]:
    yield False, generic
    if isinstance(reading.source, bytes) or "loc(" in reading.source:
        with suppress(ValueError):
            yield True, front_end.to_generic(encoded(reading.source), locations=True)
