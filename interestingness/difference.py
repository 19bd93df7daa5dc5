"""One way in which the outputs of two commands differ."""

from dataclasses import dataclass
from enum import StrEnum


class DifferenceKind(StrEnum):
    """The most telling first. A reduction keeps the first kind that its input shows."""

    SECOND_NOT_FINITE = "NaN or infinity from the second command"
    FIRST_NOT_FINITE = "NaN or infinity from the first command"
    WRONG_VALUE = "a wrong value"
    COUNT = "another count of numbers"
    ROUNDING = "a difference as small as rounding"
    ZERO_SIGN = "the sign of a zero"
    TEXT = "other text"


@dataclass(frozen=True)
class Difference:
    kind: DifferenceKind
    index: int = 0
    """The worst element, counting through all of the output's numbers from 0."""
    first: float = 0
    second: float = 0

    def __str__(self) -> str:
        if self.kind is DifferenceKind.TEXT:
            return self.kind
        numbers = f"{_shown(self.first)} against {_shown(self.second)}"
        if self.kind in (DifferenceKind.WRONG_VALUE, DifferenceKind.ROUNDING):
            numbers += f", off by {abs(self.first - self.second):.3g}"
        return f"{self.kind} ({numbers}{f', at element {self.index}' if self.index else ''})"


@dataclass(frozen=True)
class Tolerance:
    """Two numbers differ if `|first - second| > atol + rtol * |first|`."""

    rtol: float = 0.0
    atol: float = 0.0
    is_fitted: bool = False
    """Drawn from the input and not by hand. Smaller differences are then a kind of their own."""


def _shown(number: float) -> str:
    return str(number) if isinstance(number, int) else f"{number:.9g}"
