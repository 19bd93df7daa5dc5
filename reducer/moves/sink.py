from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.producers import CAST
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value


def sink(view: View) -> Iterator[Edit]:
    """Put a cast in place of a loop or a call that may be needed only to use a value."""
    for op in view.operations:
        produced = tuple(dict.fromkeys(value for value in op.operands if value in view.definer))
        is_heavy = op.regions or op in view.symbols_named
        if produced and is_heavy and op not in view.terminators:
            results = op.results or (Value("i1"),)
            yield Edit(op, rewrite={op: [Operation(CAST, results, produced)]})
