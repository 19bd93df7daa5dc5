"""Keeps tile sizes in step with the loops of the operation that they tile."""

from collections.abc import Collection
from dataclasses import replace

from reducer.dialects import dialect_of
from reducer.dialects.dialect import LoopEdit
from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.axes import without, without_entries
from reducer.ir.lists import list_attributes
from reducer.ir.types import DYNAMIC


def with_tile_sizes(view: View, edit: Edit) -> Edit | None:
    """Return an edit that also drops what transforms list for the loops that it drops.

    Return None where a transform would have nothing left to tile. It would fail for that reason
    once the real bug is fixed.
    """
    if not isinstance(edit, LoopEdit) or not edit.dropped_loops:
        return edit
    changes = dict(edit.attributes)
    for op in view.operations:
        if not (per_loop := dialect_of(op.name).per_loop):
            continue
        for name, listed in list_attributes(op).items():
            if name in per_loop and 0 < len(listed.items) <= edit.loops:
                kept = _shorter(listed.items, edit.dropped_loops, per_loop[name])
                if kept is None:
                    return None
                changes[op] = {**changes.get(op, {}), name: listed.with_items(kept)}
    return replace(edit, attributes=changes)


def _shorter(items: list[str], loops: Collection[int], is_permutation: bool) -> list[str] | None:
    if is_permutation:
        places = [at for at, item in enumerate(items) if int(item) in loops]
        return without_entries(items, places)
    kept = without(items, loops)
    is_idle = set(kept) <= {"0"} and set(items) != {"0"}
    # A dynamic size has an operand.
    return None if is_idle or kept.count(str(DYNAMIC)) < items.count(str(DYNAMIC)) else kept
