"""How two outputs differ, and where the line between rounding and a wrong value lies."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from interestingness.difference import Difference, DifferenceKind, Tolerance
from interestingness.numbers.arrays import Array
from interestingness.numbers.output import EPSILONS, Output

# An error may shrink by this factor and still count as the input's own.
_MAY_SHRINK = 100
# A sum that cancels leaves this many roundings of its terms, however small its result.
_ROUNDINGS = 16


class _Pair(NamedTuple):
    start: int
    first: Array
    second: Array
    epsilon: float


@np.errstate(all="ignore")
def differences(first: Output, second: Output, tolerance: Tolerance) -> list[Difference]:
    """Return the worst case of each kind of difference, the most telling kind first."""
    worst: dict[DifferenceKind, tuple[float, Difference]] = {}
    for pair in _pairs(first, second):
        for kind, errors in _errors(pair, tolerance):
            at = int(errors.argmax())
            if errors[at] > worst.get(kind, (0.0,))[0]:
                numbers = pair.first.item(at), pair.second.item(at)
                worst[kind] = errors[at], Difference(kind, pair.start + at, *numbers)
    found = {kind: difference for kind, (_, difference) in worst.items()}
    if first.count != second.count:
        found[DifferenceKind.COUNT] = Difference(DifferenceKind.COUNT, 0, first.count, second.count)
    if first.words != second.words:
        found[DifferenceKind.TEXT] = Difference(DifferenceKind.TEXT)
    return [found[kind] for kind in DifferenceKind if kind in found]


@np.errstate(all="ignore")
def fitted_tolerance(first: Output, second: Output) -> Tolerance:
    """Draw the line from the input's own outputs: well above rounding, well below its error."""
    pairs = [pair for pair in _pairs(first, second) if pair.epsilon]
    epsilon = max((pair.epsilon for pair in pairs), default=EPSILONS["f32"])
    error = max((np.nan_to_num(_gap(p) / _scale(p), posinf=1).max() for p in pairs), default=0)
    magnitude = min((_typical(pair.first) or 1.0 for pair in pairs), default=1.0)
    return Tolerance(
        rtol=float(np.clip(error / _MAY_SHRINK, epsilon ** (2 / 3), epsilon ** (1 / 3))),
        atol=_ROUNDINGS * min(epsilon, EPSILONS["f32"]) * min(1.0, magnitude),
        is_fitted=True,
    )


def _pairs(first: Output, second: Output) -> Iterator[_Pair]:
    others = second.split(result.values.size for result in first.results)
    # The reference may print round numbers, which look like integers.
    theirs = min((one.epsilon for one in second.results if one.epsilon), default=0.0)
    start = 0
    for result, other in zip(first.results, others, strict=True) if others else ():
        epsilon = result.epsilon or (theirs if other.dtype.kind == "f" else 0.0)
        if other.size:
            yield _Pair(start, result.values, other, epsilon)
        start += other.size


def _errors(pair: _Pair, tolerance: Tolerance) -> Iterator[tuple[DifferenceKind, Array]]:
    """Yield, for each kind, how bad each element is. Zero means that it is not of that kind."""
    first, second = pair.first.astype(float), pair.second.astype(float)
    unequal = (pair.first != pair.second) & ~(np.isnan(first) & np.isnan(second))
    yield DifferenceKind.SECOND_NOT_FINITE, unequal & ~np.isfinite(second)
    yield DifferenceKind.FIRST_NOT_FINITE, ~np.isfinite(first) & np.isfinite(second)
    gap = _gap(pair)
    if not tolerance.is_fitted:
        yield DifferenceKind.WRONG_VALUE, gap * (gap > tolerance.atol + tolerance.rtol * abs(first))
    elif not pair.epsilon:
        yield DifferenceKind.WRONG_VALUE, gap
    else:
        line = tolerance.atol + max(tolerance.rtol, pair.epsilon ** (2 / 3)) * _scale(pair)
        yield DifferenceKind.WRONG_VALUE, np.where(gap > line, gap, 0)
        yield DifferenceKind.ROUNDING, gap
        yield DifferenceKind.ZERO_SIGN, (first == second) & (np.signbit(first) ^ np.signbit(second))


def _gap(pair: _Pair) -> Array:
    first, second = pair.first.astype(float), pair.second.astype(float)
    if not pair.epsilon:  # Large integers may be unequal and yet the same float.
        return np.asarray(np.maximum(abs(first - second), pair.first != pair.second))
    return np.where(np.isfinite(first) & np.isfinite(second), abs(first - second), 0)


def _scale(pair: _Pair) -> Array:
    """An element near zero is judged by the size of its neighbours, whose rounding it shares."""
    return np.asarray(np.fmax(abs(pair.first.astype(float)), _typical(pair.first)))


def _typical(values: Array) -> float:
    sizes = abs(values.astype(float))
    sizes = sizes[np.isfinite(sizes) & (sizes > 0)]
    return float(np.quantile(sizes, 0.5, method="lower")) if sizes.size else 0.0
