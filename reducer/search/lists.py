"""Shrinks a plain list, such as a pipeline's passes or a file's lines, by delta debugging."""

from collections.abc import Callable, Sequence
from typing import Generic, Self, TypeVar

from reducer.search.steps import Step

T = TypeVar("T")


class ListStep(Step[list[T]], Generic[T]):
    """Removes halves, then quarters and so on, until no single item can go.

    Ranges go from the end first, since later items tend to depend on earlier ones.
    """

    def __init__(
        self, kept: list[T], size: int | None = None, end: int | None = None, shrank: bool = False
    ) -> None:
        """The question lacks `size` items before `end`. `shrank` is about this sweep so far."""
        super().__init__()
        size = (len(kept) + 1) // 2 if size is None else size
        if end == 0:
            size = (min(size, len(kept)) + 1) // 2 if size > 1 else int(shrank)
            end, shrank = None, False
        end = len(kept) if end is None else end
        self.kept, self._size, self._start, self._shrank = kept, size, max(0, end - size), shrank
        self.question = kept[: self._start] + kept[end:] if size and kept else None

    def _after(self, interesting: bool) -> Self:
        assert self.question is not None
        kept = self.question if interesting else self.kept
        return type(self)(kept, self._size, self._start, self._shrank or interesting)


def shrink_list(items: Sequence[T], still_interesting: Callable[[list[T]], bool]) -> list[T]:
    """Return a sublist from which no single item can go."""
    step = ListStep(list(items))
    while step.question is not None:
        step = step.child(still_interesting(step.question))
    return step.kept
