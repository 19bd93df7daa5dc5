from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.functions import FunctionOp, as_function, functions
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value


def return_inner(view: View) -> Iterator[Edit]:
    """Return an inner value instead of the final one, and delete what comes after it."""
    for function in functions(view):
        op = function.op
        if len(op.blocks) != 1 or not function.results or not function.returns:
            continue
        *body, last = op.blocks[0].operations
        calls = _only_calls(view, function)
        # Entry points and other callers expect the type that they have.
        fixed = view.context.policy.runs_program or calls is None
        # Deleting the last operation does the same, unless there are callers to change.
        ends = body[:-1] if calls and not fixed else body[:-2]
        points = [
            (at, inner.results[0])
            for at, inner in enumerate(ends)
            if inner.results and inner.operands
            if not fixed or [inner.results[0].type] == function.results
        ]
        if points:
            at, value = points[len(points) // 2]
            erase, rewrite = body[at + 1 :], {last: [replace(last, operands=(value,))]}
            for call in calls if calls and [value.type] != function.results else ():
                *above, end = view.parent[call].blocks[0].operations
                erase += above[above.index(call) + 1 :]
                new = replace(call, results=(Value(value.type),))
                rewrite |= {call: [new], end: [replace(end, operands=new.results)]}
            yield Edit(body[at], erase=erase, rewrite=rewrite)


def _only_calls(view: View, function: FunctionOp) -> list[Operation] | None:
    """Return the one chain of calls that leads here, if each caller could return what it gets."""
    calls: list[Operation] = []
    while users := view.symbol_users.get(function.op):
        caller = as_function(view.parent[users[0]]) if users[0] in view.parent else None
        if len(users) > 1 or users[0] in calls or not caller or len(caller.op.blocks) != 1:
            return None
        if not caller.returns or users != function.calls(view):
            return None
        calls.append(users[0])
        function = caller
    return calls
