from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.functions import as_function
from reducer.editing.view import View
from reducer.ir.lists import list_attributes
from reducer.ir.segments import segment_sizes


def listed_operands(view: View) -> Iterator[Edit]:
    """Drop operands together with their entries in attributes that list something for each."""
    for op in view.operations:
        if dialect_of(op.name).variadic is not None or op.regions or segment_sizes(op):
            continue
        lists = list_attributes(op) if len(op.operands) > 1 else {}
        callees = list(filter(None, map(as_function, view.symbols_named.get(op, ()))))
        # Such lists follow a call's operands, which go with its callee's arguments.
        if callees and not lists.keys().isdisjoint(dialect_of(op.name).operand_lists):
            continue
        lengths = {len(listed.items) for listed in lists.values()}
        if len(lengths) != 1 or not 2 <= (length := lengths.pop()) <= len(op.operands):
            continue
        for count in dict.fromkeys((length // 2, 1)):
            for side, kept, gone in (
                ("first", slice(count, None), range(count)),
                ("last", slice(-count), range(len(op.operands) - count, len(op.operands))),
            ):
                changes = {name: one.with_items(one.items[kept]) for name, one in lists.items()}
                # A variadic call has an entry for each input that its callee declares.
                signatures = {
                    f.op: f.signature(list(enumerate(f.inputs))[kept], list(enumerate(f.results)))
                    for f in callees
                    if not f.has_body and len(f.inputs) == length
                }
                yield Edit(
                    op,
                    side,
                    (count, length),
                    drop_operands={op: gone},
                    attributes={op: changes, **signatures},
                    drops_optional=True,
                )
