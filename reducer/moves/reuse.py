from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.index import is_function
from reducer.editing.producers import is_constant
from reducer.editing.view import View
from reducer.ir.tree import Operation, Value
from reducer.odds import EVEN, UNLIKELY


def reuse(view: View) -> Iterator[Edit]:
    """Delete an operation and give its users an earlier value of the same type."""
    for top in view.module.operations:
        yield from _within(view, top, {})
    for op in view.operations if view.context.natural else ():
        if is_constant(op):
            yield from _by_block_arguments(view, op)


def _by_block_arguments(view: View, constant: Operation) -> Iterator[Edit]:
    """Each user of a constant may have an argument of that type in its own region."""
    (old,), rewrite = constant.results, {}
    for user in view.users.get(old, ()):
        blocks = view.parent[user].blocks if user in view.parent else ()
        arguments = blocks[0].arguments if len(blocks) == 1 else ()
        if not (new := next((value for value in arguments if value.type == old.type), None)):
            return
        rewrite[user] = [
            replace(user, operands=tuple(new if v is old else v for v in user.operands))
        ]
    if rewrite:
        yield Edit(constant, "inner", erase=(constant,), rewrite=rewrite, keeps_defined=False)


def _within(view: View, holder: Operation, outer: dict[str, Value]) -> Iterator[Edit]:
    for region in holder.regions:
        # Of all blocks, only the entry is sure to dominate the others.
        at_entry = {} if view.is_isolated(holder) else outer
        for block in region:
            latest = at_entry | {value.type: value for value in block.arguments}
            for op in block.operations:
                live = [value for value in op.results if value in view.used]
                if live and not op.successors and all(value.type in latest for value in live):
                    yield from _replaced(view, op, {value: latest[value.type] for value in live})
                if op.regions:
                    yield from _within(view, op, latest)
                latest.update({value.type: value for value in op.results})
            if block is region[0]:
                at_entry = latest


def _replaced(view: View, op: Operation, substitute: dict[Value, Value]) -> Iterator[Edit]:
    source = view.definer.get(next(iter(substitute.values())))
    # Another index might be out of bounds.
    is_safe = all(value.type != "index" for value in substitute)
    edit = Edit(op, odds=UNLIKELY, erase=(op,), substitute=substitute, keeps_defined=is_safe)
    if source and not set(substitute.values()) <= set(op.operands):
        odds = EVEN if source.name == op.name else UNLIKELY
        yield replace(edit, detail=source.uid, odds=odds)
        if (
            view.context.natural
            and is_constant(op)
            and is_constant(source)
            and source.name == op.name
            and source.get("value") != op.get("value")
        ):
            # Of a loop's lower bound and step, only the later one can serve as both.
            later = {source: {"value": op.get("value")}}
            yield replace(
                edit,
                kind="later",
                odds=odds,
                detail=source.uid,
                attributes=later,
                keeps_defined=False,
            )
    elif not source and (view.context.natural or not is_function(view.parent[op])):
        yield edit
