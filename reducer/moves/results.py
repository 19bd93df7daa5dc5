from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.functions import functions
from reducer.editing.view import View


def results(view: View) -> Iterator[Edit]:
    """Drop a function's results, at its returns and calls too."""
    for function in functions(view):
        op, count, returns = function.op, len(function.results), function.returns
        calls = function.calls(view)
        for index in range(count):
            edit = Edit(op, drop_values=[call.results[index] for call in calls])
            if returns:
                value = returns[0].operands[index]
                source = view.definer.get(value)
                # A result may be all that keeps the failing operation alive.
                is_last_use = source and len(view.users[value]) == 1
                edit.kind, edit.odds = ("last use", 0.7) if is_last_use else ("spare", 0.95)
                edit.detail = (value.uid, returns[0].operands[:index].count(value))
                edit.drop_operands = {one: [index] for one in returns}
            else:
                kept = [entry for entry in enumerate(function.results) if entry[0] != index]
                edit.detail = (index, count)
                edit.attributes = {op: function.signature(list(enumerate(function.inputs)), kept)}
            yield edit
