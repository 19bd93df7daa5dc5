"""Attributes that are lists: `[a, b]`, `array<i64: 1, 2>` and `dense<[1, 2]> : vector<2xi32>`."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from reducer.ir.grammar import parse
from reducer.ir.segments import ALL_SEGMENT_ATTRIBUTES
from reducer.ir.tree import Operation
from reducer.ir.types import Shaped, shaped


class ListAttribute(NamedTuple):
    items: list[str]
    element: str = ""
    """The element type of an `array<...>`."""
    type: Shaped | None = None
    """The type of a `dense<...>`, whose first extent counts the items."""

    def with_items(self, items: Iterable[str]) -> str:
        items = list(items)
        listed = ", ".join(items)
        if self.type:
            type_ = self.type._replace(extents=(str(len(items)), *self.type.extents[1:]))
            return f"dense<{listed and f'[{listed}]'}> : {type_}"
        return f"array<{self.element}{listed and ': '}{listed}>" if self.element else f"[{listed}]"

    def without(self, places: Collection[int]) -> str | None:
        """Return the attribute without some items, or None where it has no others."""
        kept = [item for at, item in enumerate(self.items) if at not in places]
        return self.with_items(kept) if kept else None


def as_list(text: str) -> ListAttribute | None:
    term = parse(text) if text.startswith(("[", "array<", "dense<[")) else None
    if not term or not (group := term.group):
        return None
    if group.head == "array":
        element, first = group.terms[0].split(":") or (group.items[0], "")
        return ListAttribute([first, *group.items[1:]] if first else [], element)
    if group.head == "dense":
        rows, type_ = group.terms[0].group, shaped((term.split(":") or ("", ""))[1])
        return ListAttribute(rows.items, type=type_) if rows and type_ else None
    return ListAttribute(group.items) if len(term.parts) == 1 else None


def list_attributes(op: Operation) -> dict[str, ListAttribute]:
    """Return an operation's lists by name, without its segment sizes."""
    return {
        name: listed
        for name, text in (*op.properties.items(), *op.attributes.items())
        if name not in ALL_SEGMENT_ATTRIBUTES and (listed := as_list(text))
    }
