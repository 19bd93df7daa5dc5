from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.functions import as_declaration, functions
from reducer.editing.view import View


def declare(view: View) -> Iterator[Edit]:
    """Make a function a declaration."""
    for function in functions(view):
        op = function.op
        wanted = op in view.symbol_users or view.size[op] <= 2
        if function.has_body and wanted and (declaration := as_declaration(op)):
            yield Edit(op, odds=0.4, rewrite={op: [declaration]})
