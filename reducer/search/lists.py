"""Shrinks a plain list, such as a pipeline's passes or a file's lines."""

from collections.abc import Callable, Sequence
from typing import TypeVar

T = TypeVar("T")


def shrink_list(items: Sequence[T], still_interesting: Callable[[list[T]], bool]) -> list[T]:
    """Return a sublist from which no single item can go. No sublist is tested twice.

    Ranges are dropped from the end first, since later items tend to depend on earlier ones.
    """
    kept, refused = list(range(len(items))), set[tuple[int, ...]]()
    size = (len(kept) + 1) // 2
    while size:
        before, end = len(kept), len(kept)
        while end > 0:
            start = max(0, end - size)
            rest = kept[:start] + kept[end:]
            if tuple(rest) not in refused and still_interesting([items[index] for index in rest]):
                kept = rest
            else:
                refused.add(tuple(rest))
            end = start
        size = (min(size, len(kept)) + 1) // 2 if size > 1 else int(len(kept) < before)
    return [items[index] for index in kept]
