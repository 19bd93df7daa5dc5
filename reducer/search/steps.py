"""A search as a decision tree, so that workers can run ahead on the answers that they expect."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Generic, Protocol, Self, TypeVar

Q = TypeVar("Q")
T = TypeVar("T")
Q_contra = TypeVar("Q_contra", contravariant=True)

# Most attempts to remove something fail once the easy ones are gone.
USUAL_ODDS = 0.4


class Step(ABC, Generic[Q]):
    """A point in a search that waits for one verdict. What follows depends on verdicts alone."""

    question: Q | None
    """What to test, or None where the search has ended."""
    odds: float = USUAL_ODDS
    """The chance that the test finds the question interesting."""
    label: str = ""
    """The move that the run is counted for."""

    def __init__(self) -> None:
        self._children: dict[bool, Self] = {}

    def child(self, interesting: bool) -> Self:
        if interesting not in self._children:
            self._children[interesting] = self._after(interesting)
        return self._children[interesting]

    @abstractmethod
    def _after(self, interesting: bool) -> Self: ...


Verdicts = Callable[[Step[Q]], Iterator[bool]]
"""Yields the verdict on a step, then on the child that this leads to, and so on to the end."""


class Ask(Protocol[Q_contra]):
    def __call__(self, question: Q_contra, /, odds: float = USUAL_ODDS) -> bool: ...


class Procedure(Step[Q], Generic[Q, T]):
    """The steps of a plain function that asks questions. Each step runs it again from the start,
    so it must be short, and have no effect but its result."""

    result: T

    def __init__(self, function: Callable[[Ask[Q]], T], answers: tuple[bool, ...] = ()) -> None:
        super().__init__()
        self._function, self._answers, self.question = function, answers, None
        given = iter(answers)

        def ask(question: Q, /, odds: float = USUAL_ODDS) -> bool:
            if (answer := next(given, None)) is None:
                self.question, self.odds = question, odds
                raise _Unanswered
            return answer

        try:  # noqa: SIM105
            self.result = function(ask)
        except _Unanswered:
            pass

    def _after(self, interesting: bool) -> Self:
        return type(self)(self._function, (*self._answers, interesting))


class _Unanswered(Exception):
    pass
