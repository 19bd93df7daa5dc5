from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.segments import segment_sizes


def operands(view: View) -> Iterator[Edit]:
    """Drop a variadic or optional operand, keeping the segment sizes right."""
    calls = {user for users in view.symbol_users.values() for user in users}
    for op in view.operations:
        variadic = dialect_of(op.name).variadic
        if not op.operands or op in calls or op in view.terminators:
            continue
        if variadic is not None and op.name not in variadic:
            continue
        odds = 0.1 if variadic is None else 0.5
        end = 0
        for size in segment_sizes(op) or [len(op.operands)]:
            end += size
            if size and end <= len(op.operands):
                detail = (end, len(op.operands))
                yield Edit(op, op.name, detail, odds, drop_operands={op: [end - 1]})
