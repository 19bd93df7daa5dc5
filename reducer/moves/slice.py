from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.hints import located, named
from reducer.editing.slices import outside, with_producers
from reducer.editing.view import View
from reducer.ir.tree import Operation, walk

_MOST_SUSPECTS = 2
_PRODUCER_DEPTH = 2


def slice_around_failure(view: View) -> Iterator[Edit]:
    """Keep only the operation that the failure points at, its definitions and its uses."""
    if not view.is_input:
        return

    def is_small(operations: list[Operation]) -> bool:
        return 4 * sum(view.size.get(op, 1) for op in operations) < len(view.operations)

    if (op := located(view)) and is_small([op]):
        # Whatever becomes of this slice, the search goes on from that operation.
        yield Edit(op, erase=_outside_slice(view, [op]), keep_alive=True)
        return
    for index, suspects in enumerate([*filter(is_small, named(view))][:_MOST_SUSPECTS]):
        yield Edit(detail=index, erase=_outside_slice(view, suspects), keep_alive=True)


def _outside_slice(view: View, suspects: list[Operation]) -> list[Operation]:
    # A small operation with regions, such as a linalg.generic, is valid only whole.
    kept = with_producers(
        view, walk(_with_small_parent(view, op) for op in suspects), _PRODUCER_DEPTH
    )
    users = [user for op in suspects for v in op.results for user in view.users.get(v, ())[:1]]
    return outside(view, kept | with_producers(view, walk(users), 0))


def _with_small_parent(view: View, op: Operation) -> Operation:
    parent = view.parent.get(op)
    return parent if parent and view.size[parent] <= 8 else op
