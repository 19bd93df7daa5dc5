import functools
import re
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.shapes import reshaped, shaped_types
from reducer.editing.view import View


def extents(view: View) -> Iterator[Edit]:
    """Shrink an extent in all types, and in the sizes and bounds that repeat it."""
    numbers = {int(n) for shape in shaped_types(view) for n in shape.extents if n.isdecimal()}
    large = sorted((number for number in numbers if number > 1), reverse=True)
    if len(large) > 1:
        # Extents that are sums or products of each other can only change together.
        yield Edit(kind="all", detail=tuple(large), odds=0.58, respell=_shrinker(large, 1))
    for old in large:
        yield Edit(kind="one", detail=old, odds=0.45, respell=_shrinker([old], 1))
        if old > 9:
            yield Edit(kind="two", detail=old, odds=0.3, respell=_shrinker([old], 2))


def _shrinker(old: list[int], new: int) -> functools.partial[str]:
    return functools.partial(_shrunk, frozenset(map(str, old)), str(new))


def _shrunk(old: frozenset[str], new: str, text: str) -> str:
    if text.startswith(("array<i64", "affine_map<() ->")):
        return re.sub(r"\b\d+", lambda number: new if number[0] in old else number[0], text)
    return reshaped(
        text,
        lambda shape: shape._replace(extents=tuple(new if n in old else n for n in shape.extents)),
    )
