from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value


def simpler_users(view: View) -> Iterator[Edit]:
    """Replace a call that may be needed only to use a value by the input's simplest user of it."""
    conventions = view.context.conventions
    for op in view.symbols_named if conventions else ():
        kind = view.function_kind(op)
        if not conventions or not kind or op.regions or not view.used.isdisjoint(op.results):
            continue
        for value in list(dict.fromkeys(v for v in op.operands if v in view.definer))[:2]:
            if like := conventions.consumers(kind).simplest.get(value.type):
                results = tuple(Value(result.type) for result in like.results)
                user = Operation(like.name, results, (value,), like.properties, like.attributes)
                yield Edit(op, detail=value.uid, rewrite={op: [user]})
