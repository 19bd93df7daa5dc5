from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.functions import functions
from reducer.editing.view import View
from reducer.ir.segments import segment_sizes
from reducer.ir.tree import Operation
from reducer.ir.types import any_shaped

_FIXED_ARITY = 4


def operands(view: View) -> Iterator[Edit]:
    """Drop a variadic or optional operand, keeping the segment sizes right."""
    # Where a call's operands match a function's arguments, they go with those.
    calls = {
        user
        for function in functions(view)
        for user in view.symbol_users.get(function.op, ())
        if function.inputs and function.first_argument_of(user) is not None
    }
    for op in view.operations:
        variadic = dialect_of(op.name).variadic
        # Operands that go with block arguments are the business of `clauses` and `carried`.
        is_tied = op.regions and (not segment_sizes(op) or any(b.arguments for b in op.blocks))
        if not op.operands or is_tied or op in calls or op in view.terminators:
            continue
        if variadic is not None and op.name not in variadic:
            continue
        yield from _without_mask(op)
        end = 0
        for size in segment_sizes(op) or [len(op.operands)]:
            end += size
            if size and end <= len(op.operands):
                detail = (end, len(op.operands))
                first = {op.operands[at]: at for at in reversed(range(end - size, end))}
                if size > 2 and len(first) < size and segment_sizes(op):
                    repeats = {op: sorted(set(range(end - size, end)) - {*first.values()})}
                    yield Edit(
                        op, "repeats", detail, drop_operands=repeats, exclusive_with=(op, end)
                    )
                for count in dict.fromkeys((size // 2 if size > _FIXED_ARITY else 1, 1)):
                    gone = {op: range(end - count, end)}
                    yield Edit(
                        op,
                        op.name,
                        (count, *detail),
                        drop_operands=gone,
                        exclusive_with=(op, end),
                    )


def _without_mask(op: Operation) -> Iterator[Edit]:
    """A mask, and the value for what it leaves out, are optional even if the input has them."""
    types = [value.type for value in (*op.operands, *op.results)]
    count = len(op.operands)
    for at in range(max(1, count - 2), count):
        shape = any_shaped(types[at])
        if shape and shape.element == "i1" and types.count(types[at]) == 1:
            gone = {op: range(at, count)}
            yield Edit(op, "mask", drop_operands=gone, drops_optional=True)
