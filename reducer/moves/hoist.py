from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.index import is_function
from reducer.editing.view import View
from reducer.ir.tree import Block, Operation, Value
from reducer.ir.types import shaped
from reducer.odds import LIKELY, UNLIKELY


def hoist(view: View) -> Iterator[Edit]:
    """Put a region's body in place of its parent: one iteration, one branch, an inner module."""
    for op in view.region_ops:
        if op in view.parent and op not in view.terminators and op not in view.symbol_users:
            for index, region in enumerate(op.regions):
                if len(region) == 1:
                    yield from _hoisted(view, op, index, region[0])
                    yield from _hoisted_twice(view, op, region[0])
                    yield from _hoisted_with_reads(view, op, region[0])


def _hoisted(view: View, op: Operation, index: int, block: Block) -> Iterator[Edit]:
    body = [one for one in block.operations if one not in view.terminators]
    if not body or body[0] in view.implied or is_function(op):
        return
    yielded = block.operations[-1].operands if len(body) < len(block.operations) else ()
    # An induction variable becomes its lower bound. Carried values line up from the end.
    first = {value.type: value for value in reversed(op.operands)}
    pairs = [
        *((value, first.get(value.type)) for value in block.arguments),
        *zip(reversed(op.results), reversed(yielded), strict=False),
        *zip(block.arguments[::-1][: len(op.results)], reversed(op.operands), strict=False),
    ]
    substitute = {old: new for old, new in pairs if new and old.type == new.type}
    keeps_defined = True
    for counter in dialect_of(op.name).counters(op):
        if isinstance(counter.start, Value):
            substitute[counter.variable] = counter.start
        elif counter.start == 0:
            substitute.pop(counter.variable, None)
        else:
            keeps_defined = False  # Its variable would become zero, which may be out of bounds.
    is_wrapper = len(body) == 1 and bool(body[0].regions)
    kind, odds = ("wrapper", LIKELY) if is_wrapper else (op.name, UNLIKELY)
    yield Edit(
        op,
        kind,
        index,
        odds,
        rewrite={op: body},
        substitute=substitute,
        keeps_defined=keeps_defined,
    )


def _hoisted_with_reads(view: View, op: Operation, block: Block) -> Iterator[Edit]:
    """A body that gets the one element of each operand may read it, if the input has such reads."""
    conventions = view.context.conventions
    if not (conventions and view.context.natural and 0 < len(op.operands) == len(block.arguments)):
        return
    reads, substitute = list[Operation](), {}
    for source, argument in zip(op.operands, block.arguments, strict=True):
        shape = shaped(source.type)
        if not shape or shape.extents or shape.element != argument.type:
            return
        substitute[argument] = Value(argument.type)
        read = dialect_of(shape.kind).read_element(source, (), substitute[argument])
        if not read or any(one.name not in conventions.original.instances for one in read):
            return
        reads += read
    for plain in _hoisted(view, op, 0, block):
        rewrite = {op: [*reads, *plain.rewrite[op]]}
        yield Edit(op, "reads", odds=UNLIKELY, rewrite=rewrite, substitute=substitute)


def _hoisted_twice(view: View, op: Operation, block: Block) -> Iterator[Edit]:
    """Some operations are valid only inside a particular parent, and go with it."""
    body = [one for one in block.operations if one not in view.terminators]
    if len(body) == 1 and len(body[0].blocks) == 1 and not is_function(op):
        for inner in _hoisted(view, body[0], 0, body[0].blocks[0]):
            rewrite = {op: inner.rewrite[body[0]]}
            yield Edit(
                op,
                "twice",
                odds=UNLIKELY,
                rewrite=rewrite,
                substitute=inner.substitute,
                keeps_defined=inner.keeps_defined,
            )
