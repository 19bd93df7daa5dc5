from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.functions import functions
from reducer.editing.view import View


def return_inner(view: View) -> Iterator[Edit]:
    """Return an inner value instead of the final one, and delete what comes after it."""
    for function in functions(view):
        op = function.op
        if len(op.blocks) != 1 or not function.results or not function.returns:
            continue
        *body, last = op.blocks[0].operations
        # Callers and entry points expect the type that they have.
        fixed = view.context.policy.runs_program or op in view.symbol_users
        points = [
            (at, inner.results[0])
            for at, inner in enumerate(body[:-2])
            if inner.results and inner.operands
            if not fixed or [inner.results[0].type] == function.results
        ]
        if points:
            at, value = points[len(points) // 2]
            returning = {last: [replace(last, operands=(value,))]}
            yield Edit(body[at], erase=body[at + 1 :], rewrite=returning)
