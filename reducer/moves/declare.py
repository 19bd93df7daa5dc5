from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.functions import as_declaration, functions
from reducer.editing.index import is_function
from reducer.editing.view import View
from reducer.ir.tree import walk


def declare(view: View) -> Iterator[Edit]:
    """Make a function a declaration, or leave another symbol that is in use without its body."""
    for function in functions(view):
        op = function.op
        wanted = op in view.symbol_users or view.size[op] <= 2
        if function.has_body and wanted and (declaration := as_declaration(op)):
            yield Edit(op, rewrite={op: [declaration]})
    for op in view.symbol_users:
        is_leaf = not any(inner.get("sym_name") for inner in walk([op]) if inner is not op)
        if len(op.regions) == 1 and op.blocks and is_leaf and not is_function(op):
            yield Edit(op, op.name, rewrite={op: [replace(op, regions=((),))]})
