from collections.abc import Iterator, Sequence

from reducer.edit import Edit
from reducer.editing.functions import FunctionOp, functions
from reducer.editing.placeholders import BARRIER
from reducer.editing.producers import CAST
from reducer.editing.spans import whole_or_spans
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value
from reducer.odds import NEARLY_CERTAIN


def arguments(view: View) -> Iterator[Edit]:
    """Drop a function's unused arguments and merge those of one type, at its calls too."""
    for function in functions(view):
        op = function.op
        recursive = [call for call in function.calls(view) if op in view.ancestors(call)]
        starts = {
            call: start
            for call in view.symbol_users.get(op, ())
            if (start := function.first_argument_of(call)) is not None
        }
        for index, edit in _without_each(view, op, function.arguments, recursive):
            edit.drop_operands = _at_calls(starts, [index])
            yield edit
        if view.context.conventions and view.context.conventions.fixes_signature(op):
            continue
        # A declaration must go on fitting a call whose operands we cannot pair with its inputs.
        users = view.symbol_users.get(op, ())
        if not function.has_body and all(user in starts or not user.operands for user in users):
            for gone in whole_or_spans(len(function.inputs)):
                yield _undeclared(function, starts, gone)
    for op in view.operations:
        # These stand for arguments where there is no function to have them.
        if op.name in (BARRIER, CAST) and not op.operands and view.used.intersection(op.results):
            yield from (edit for _, edit in _without_each(view, op, op.results, ()))


def _without_each(
    view: View, op: Operation, values: Sequence[Value], recursive: Sequence[Operation]
) -> Iterator[tuple[int, Edit]]:
    """A value that only `recursive` calls use counts as unused."""
    first: dict[str, Value] = {}
    for index, value in enumerate(values):
        if all(user in recursive for user in view.users.get(value, ())):
            yield index, Edit(op, "unused", value.uid, NEARLY_CERTAIN, drop_values=(value,))
        elif (earlier := first.setdefault(value.type, value)) is not value:
            substitute = {value: earlier}
            yield (
                index,
                Edit(
                    op,
                    "merge",
                    value.uid,
                    NEARLY_CERTAIN,
                    drop_values=(value,),
                    substitute=substitute,
                ),
            )
        elif inner := _nearer_value(view, value):
            substitute = {value: inner}
            yield (
                index,
                Edit(
                    op,
                    "inner",
                    value.uid,
                    drop_values=(value,),
                    substitute=substitute,
                    keeps_defined=False,
                ),
            )


def _nearer_value(view: View, value: Value) -> Value | None:
    """Return an argument of the one block that uses the value, which could serve instead."""
    parents = {view.parent.get(user) for user in view.users[value]}
    parent = parents.pop()
    if parents or not parent or len(parent.blocks) != 1:
        return None
    inner = parent.blocks[0].arguments
    return None if value in inner else next((v for v in inner if v.type == value.type), None)


def _undeclared(function: FunctionOp, starts: dict[Operation, int], gone: range) -> Edit:
    inputs = [entry for entry in enumerate(function.inputs) if entry[0] not in gone]
    return Edit(
        function.op,
        "declared",
        (gone, len(inputs)),
        drop_operands=_at_calls(starts, gone),
        attributes={function.op: function.signature(inputs, list(enumerate(function.results)))},
    )


def _at_calls(starts: dict[Operation, int], indices: Sequence[int]) -> dict[Operation, list[int]]:
    return {call: [start + index for index in indices] for call, start in starts.items()}
