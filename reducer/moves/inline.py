from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.functions import functions
from reducer.editing.view import View


def inline(view: View) -> Iterator[Edit]:
    """Move the body of a function to its only call."""
    for function in functions(view):
        op, calls = function.op, view.symbol_users.get(function.op, [])
        if len(calls) != 1 or len(op.blocks) != 1 or op in view.ancestors(calls[0]):
            continue
        (call,) = calls
        counts = len(call.operands), len(call.results)
        if function.returns and counts == (len(function.inputs), len(function.results)):
            *body, last = op.blocks[0].operations
            substitute = dict(zip(function.arguments, call.operands, strict=True))
            substitute.update(zip(call.results, last.operands, strict=True))
            # What stood in the way may be gone once the body has shrunk by half.
            size = view.size[op].bit_length()
            yield Edit(call, detail=size, erase=(op,), rewrite={call: body}, substitute=substitute)
