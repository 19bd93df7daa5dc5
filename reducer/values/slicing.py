"""Cutting real data down to smaller shapes, around the element that is most wrong."""

import itertools
from collections.abc import Iterable, Sequence

import numpy as np

from interestingness.numbers.arrays import Array, widened

Shape = tuple[int, ...]


class Focus:
    """The index to keep on each axis. Axes of one extent are taken to run together."""

    def __init__(self, shape: Shape, element: int, arrays: Iterable[Array]) -> None:
        self._shape = shape
        self.indices = tuple(map(int, np.unravel_index(element, shape)))
        self._by_extent = dict(zip(shape[::-1], self.indices[::-1], strict=True))
        # An axis that the result lacks is summed over, and its largest term matters most.
        peaks = [self._peak(array) for array in arrays if array.size]
        for _, indices in sorted(peaks, key=lambda peak: -peak[0]):
            self._by_extent = indices | self._by_extent

    def of(self, array: Array) -> list[int]:
        return [index or 0 for index in self._known(array)]

    def _peak(self, array: Array) -> tuple[float, dict[int, int]]:
        """Return the largest element that reaches the focus, and its index by extent."""
        where = (slice(None) if at is None else slice(at, at + 1) for at in self._known(array))
        terms = np.nan_to_num(np.abs(widened(array[(*where, ...)]).astype(complex)), nan=np.inf)
        largest = np.unravel_index(terms.argmax(), terms.shape)
        return float(terms.max()), dict(zip(array.shape, map(int, largest), strict=True))

    def _known(self, array: Array) -> list[int | None]:
        aligned = dict(enumerate(zip(self._shape[::-1], self.indices[::-1], strict=True)))
        known = []
        for axis, extent in enumerate(array.shape[::-1]):
            theirs, index = aligned.get(axis, (None, None))
            known.append(index if theirs == extent else self._by_extent.get(extent))
        return known[::-1]


def window_start(index: int, extent: int) -> int:
    """Return where a window of this extent begins, if it is to hold the index."""
    return max(0, index - extent + 1)


def sliced(array: Array, shape: Shape, focus: Sequence[int] = ()) -> Array | None:
    """Return the part of an array that has the shape and holds the focus; None if none fits."""
    if array.shape == shape:
        return array
    choices = [
        axes
        for axes in itertools.combinations(range(array.ndim), len(shape))
        if all(array.shape[axis] >= extent for axis, extent in zip(axes, shape, strict=True))
    ]
    if not choices:
        return None
    # Where axes were dropped, those that kept their extents are the likeliest to be left.
    axes = max(
        choices[::-1], key=lambda axes: np.equal([array.shape[a] for a in axes], shape).sum()
    )
    extents, window = dict(zip(axes, shape, strict=True)), []
    for axis, index in enumerate(focus or [0] * array.ndim):
        start = window_start(index, extents.get(axis, 1))
        window.append(slice(start, start + extents.get(axis, 1)))
    return array[tuple(window)].reshape(shape)
