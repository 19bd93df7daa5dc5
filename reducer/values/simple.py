"""Simpler values to try in place of real data."""

from collections.abc import Iterator

import numpy as np

from interestingness.numbers.arrays import Array, element_type, widened
from reducer.values.constants import ArrayType, converted


def simpler(array: Array) -> Iterator[Array]:
    """Yield arrays of the same type, the simplest first, until one is no simpler than this."""
    type_, seen = ArrayType(array.shape, element_type(array), array.dtype), set[bytes]()
    for numbers in _numbers(widened(array).reshape(-1)) if array.size else ():
        candidate = converted(numbers, type_)
        if (data := candidate.tobytes()) == array.tobytes():
            return
        if data not in seen:
            seen.add(data)
            yield candidate


def _numbers(real: Array) -> Iterator[Array]:
    yield np.ones_like(real)
    yield np.zeros_like(real)
    if real.dtype.kind == "f":
        yield np.full_like(real, 0.5)
    if real.size > 1:
        yield np.arange(1, real.size + 1).astype(real.dtype)
    if real.dtype.kind in "fiu":
        rounded = [_rounded(real, digits) for digits in (1, 3)]
        if real.size > 1:
            yield np.full_like(rounded[0], rounded[0][np.abs(rounded[0]).argmax()])
        yield from rounded


@np.errstate(all="ignore")
def _rounded(real: Array, digits: int) -> Array:
    numbers = real.astype(float)
    unit = 10 ** (np.floor(np.log10(np.abs(numbers))) + 1 - digits)
    rounded = np.round(numbers / unit) * unit
    rounded = np.where(np.isfinite(rounded), rounded, numbers)
    return rounded if real.dtype.kind == "f" else np.round(rounded)
