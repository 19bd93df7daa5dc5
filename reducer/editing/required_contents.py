"""Operations that a keyword of an enclosing operation calls for, as `inscan` does `omp.scan`."""

from collections.abc import Iterator
from functools import cached_property

from reducer.editing.index import ModuleIndex
from reducer.ir.tree import Operation, walk

# A shorter name is part of a keyword by chance.
_SHORTEST_NAME = 4

_Keyword = tuple[str, str]
"""An operation's name, and the value of one of its enumerated properties."""


class RequiredContents:
    """The keyword must spell the operation's name, and never stand without it in the input."""

    def __init__(self, original: ModuleIndex) -> None:
        self._original = original

    def of(self, view: ModuleIndex) -> Iterator[tuple[Operation, Operation]]:
        """Yield the first instance of each such operation, with the one that calls for it."""
        for (holder, keyword), names in self._by_keyword.items():
            for op in view.instances.get(holder, ()):
                if keyword in op.properties.values():
                    first = {one.name: one for one in reversed(list(walk([op])))}
                    yield from ((first[name], op) for name in names if name in first)

    @cached_property
    def _by_keyword(self) -> dict[_Keyword, set[str]]:
        found: dict[_Keyword, set[str]] = {}
        for op in self._original.region_ops:
            for text in op.properties.values():
                if text.startswith(f"#{op.dialect}"):
                    if (op.name, text) not in found:
                        found[op.name, text] = self._spelled_in(text, op)
                    if names := found[op.name, text]:
                        names.intersection_update([one.name for one in walk([op])])
        return {keyword: names for keyword, names in found.items() if names}

    def _spelled_in(self, text: str, holder: Operation) -> set[str]:
        words = {name: name.removeprefix(f"{holder.dialect}.") for name in self._original.instances}
        return {
            name
            for name, word in words.items()
            if name != holder.name and len(word) >= _SHORTEST_NAME and word in text
        }
