import re
from collections.abc import Iterable, Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.printer import operations_by_line
from reducer.ir.tree import Operation, walk

_LINE = re.compile(r":(\d{1,9}):\d+: error")
_NAME = re.compile(r"""['"](\w+\.[\w.]+)['"]|(\w+::\w+)Op\b""")
_MOST_SUSPECTS = 2
_PRODUCER_DEPTH = 2


def slice_around_failure(view: View) -> Iterator[Edit]:
    """Keep only the operation that the failure points at, its definitions and its uses."""
    if view.is_input:
        for index, suspects in enumerate(_suspects(view)[:_MOST_SUSPECTS]):
            yield Edit(detail=index, erase=_outside_slice(view, suspects), keep_alive=True)


def _suspects(view: View) -> list[list[Operation]]:
    """A diagnostic gives a line; a message or a stack frame may give an operation's name."""
    output, found = view.context.failure_output, []
    if line := _LINE.search(output):
        at_line = operations_by_line(view.module).get(int(line[1]))
        found += [[at_line]] if at_line else []
    if names := [_plain(quoted or frame) for quoted, frame in _NAME.findall(output)]:
        named = {_plain(name): ops for name, ops in view.instances.items()}
        found += [named[name] for name in dict.fromkeys(names) if name in named]
    total = len(view.operations)
    return [ops for ops in found if 4 * sum(view.size.get(op, 1) for op in ops) < total]


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def _outside_slice(view: View, suspects: list[Operation]) -> list[Operation]:
    kept: set[Operation] = set()

    def keep(operations: Iterable[Operation]) -> list[Operation]:
        added = [op for op in walk(operations) if op not in kept]
        added += [one for op in operations for one in view.ancestors(op) if one not in kept]
        kept.update(added)
        return added

    # A small operation with regions, such as a linalg.generic, is valid only whole.
    frontier = keep([_with_small_parent(view, op) for op in suspects])
    keep([user for op in suspects for v in op.results for user in view.users.get(v, ())[:1]])
    for _ in range(_PRODUCER_DEPTH):
        frontier = keep(
            [view.definer[v] for op in frontier for v in op.operands if v in view.definer]
        )
    inside = (view.parent.get(op) in kept and op not in kept and op for op in view.operations)
    return [op for op in inside if op and op not in view.terminators]


def _with_small_parent(view: View, op: Operation) -> Operation:
    parent = view.parent.get(op)
    return parent if parent and view.size[parent] <= 8 else op
