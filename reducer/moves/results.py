from collections import Counter
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.functions import FunctionOp, functions
from reducer.editing.spans import whole_or_spans
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value, walk
from reducer.odds import LIKELY, NEARLY_CERTAIN


def results(view: View) -> Iterator[Edit]:
    """Drop a function's results, at its returns and calls too."""
    for function in functions(view):
        op, count, returns = function.op, len(function.results), function.returns
        if view.context.conventions and view.context.conventions.fixes_signature(op):
            continue
        calls = function.calls(view)
        if not returns:
            yield from (_undeclared(view, function, calls, gone) for gone in whole_or_spans(count))
            continue
        repeats = Counter[Value]()
        for index, value in enumerate(returns[0].operands):
            # A result may be all that keeps the failing operation alive.
            is_last_use = value in view.definer and len(view.users[value]) == 1
            yield Edit(
                op,
                "last use" if is_last_use else "spare",
                (value.uid, repeats[value]),
                LIKELY if is_last_use else NEARLY_CERTAIN,
                drop_values=[call.results[index] for call in calls],
                drop_operands={one: [index] for one in returns},
            )
            repeats[value] += 1


def _undeclared(view: View, function: FunctionOp, calls: list[Operation], gone: range) -> Edit:
    """Without a return, inner regions may give the results, as the states of a machine do."""
    outputs = [
        op
        for op in walk([function.op])
        if op in view.terminators and [value.type for value in op.operands] == function.results
    ]
    kept = [entry for entry in enumerate(function.results) if entry[0] not in gone]
    return Edit(
        function.op,
        detail=(gone, len(kept)),
        drop_values=[call.results[index] for call in calls for index in gone],
        drop_operands=dict.fromkeys(outputs, gone),
        attributes={function.op: function.signature(list(enumerate(function.inputs)), kept)},
    )
