from collections.abc import Iterator, Sequence

from reducer.edit import Edit
from reducer.editing.functions import Function, functions
from reducer.editing.stand_ins import BARRIER, CAST
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value


def arguments(view: View) -> Iterator[Edit]:
    """Drop a function's unused arguments and merge those of one type, at its calls too."""
    for function in functions(view):
        op = function.op
        for index, value in enumerate(function.arguments):
            edit = _without(view, op, value, function.arguments[:index])
            if edit:
                edit.drop_operands = _at_calls(view, function, [index])
                yield edit
        count = 0 if function.has_body else len(function.inputs)
        for gone in dict.fromkeys([range(count), *(range(at, at + 1) for at in range(count))]):
            if gone:
                yield _undeclared(view, function, gone)
    for op in view.operations:
        # These stand for arguments where there is no function to have them.
        if op.name in (BARRIER, CAST) and not op.operands and len(op.results) > 1:
            edits = (_without(view, op, v, op.results[:at]) for at, v in enumerate(op.results))
            yield from filter(None, edits)


def _without(view: View, op: Operation, value: Value, earlier: tuple[Value, ...]) -> Edit | None:
    if value not in view.used:
        return Edit(op, "unused", value.uid, 0.98, drop_values=(value,))
    twin = next((one for one in earlier if one.type == value.type and one in view.used), None)
    if twin is None:
        return None
    return Edit(op, "merge", value.uid, 0.92, drop_values=(value,), substitute={value: twin})


def _undeclared(view: View, function: Function, gone: range) -> Edit:
    inputs = [entry for entry in enumerate(function.inputs) if entry[0] not in gone]
    return Edit(
        function.op,
        "declared",
        (gone, len(inputs)),
        0.4 if inputs else 0.6,
        drop_operands=_at_calls(view, function, gone),
        attributes={function.op: function.signature(inputs, list(enumerate(function.results)))},
    )


def _at_calls(view: View, function: Function, indices: Sequence[int]) -> dict[Operation, list[int]]:
    return {
        call: [start + index for index in indices]
        for call in view.symbol_users.get(function.op, ())
        if (start := function.first_argument_of(call)) is not None
    }
