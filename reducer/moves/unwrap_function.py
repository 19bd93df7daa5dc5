from collections.abc import Iterator

from reducer.edit import Edit, Placeholder
from reducer.editing.functions import functions
from reducer.editing.view import View


def unwrap_function(view: View) -> Iterator[Edit]:
    """Put the body of a function that nothing calls straight into the module."""
    for function in functions(view):
        op = function.op
        if len(op.blocks) == 1 and op not in view.symbol_users:
            body = op.blocks[0].operations[:-1]
            if body:
                yield Edit(op, rewrite={op: body}, placeholder=Placeholder.CAST)
