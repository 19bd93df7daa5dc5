"""Rids a generic of the operands and results that it can do without."""

from transforms.linalg.structured import (
    FILL,
    GENERIC,
    Operand,
    Structured,
    bound_all_loops,
    on_tensors,
    rebuild_generic,
    set_operands,
)
from transforms.rewrite.constants import attribute_of, splat_element
from transforms.rewrite.drivers import rewrites
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import has_encoding
from transforms.rewrite.tensors import empty_like
from transforms.rewrite.traits import is_pure
from transforms.rewrite.view import Op, Value


@rewrites(GENERIC)
def inline_uniform_input(op: Op, rewriter: Rewriter) -> bool:
    """Let the body use the one value of a filled or constant input directly."""
    for value, argument in zip(op.operands[: -len(op.results)], op.body.arguments, strict=False):
        if argument.users and (scalar := _uniform_element(rewriter, value, argument.type)):
            rewriter.replace_uses(argument, scalar)
            rewriter.update(op, op.operands)
            return True
    return False


def _uniform_element(rewriter: Rewriter, value: Value, type_: str) -> Value | None:
    if fill := value.made_by(FILL):
        return fill.operands[0] if fill.operands[0].type == type_ else None
    if not attribute_of(value):
        return None
    return value if value.type == type_ else splat_element(rewriter, value)


@rewrites(GENERIC)
def forget_unread_inits(op: Op, rewriter: Rewriter) -> bool:
    """Write into an empty tensor, so that the old init's producer may be fused or erased."""
    inits = op.operands[len(op.operands) - len(op.results) :]
    if all(init.made_by("tensor.empty") for init in inits):
        return False
    generic = Structured.of(op)
    fresh = [
        empty_like(rewriter, output.value)
        if generic.ignores_init(output)
        and not output.value.made_by("tensor.empty")
        and not has_encoding(output.value.type)
        else output.value
        for output in generic.outputs
    ]
    if fresh == list(inits):
        return False
    rewriter.update(op, [*(operand.value for operand in generic.inputs), *fresh])
    return True


@rewrites(GENERIC)
def drop_needless_inputs(op: Op, rewriter: Rewriter) -> bool:
    """Drop inputs that repeat another, or that are neither read nor needed for a loop's extent."""
    count = len(op.operands) - len(op.body.terminator.operands)
    all_read = all(argument.users for argument in op.body.arguments[:count])
    if all_read and len(set(op.operands[:count])) == count:
        return False
    generic = Structured.of(op)
    distinct: dict[object, Operand] = {}
    for operand in generic.inputs:
        first = distinct.setdefault(operand[:2], operand)
        if first is not operand:
            rewriter.replace_uses(operand.argument, first.argument)
    kept = list(distinct.values())
    for operand in distinct.values():
        if not operand.argument.users:
            others = [other for other in kept if other is not operand]
            if bound_all_loops(others + generic.outputs, generic.loops):
                kept = others
    if len(kept) == count:
        return False
    set_operands(rewriter, op, kept, generic.outputs)
    return True


@rewrites(GENERIC)
def drop_needless_result(op: Op, rewriter: Rewriter) -> bool:
    if len(op.results) < 2 or not on_tensors(op):
        return False
    generic, terminator = Structured.of(op), op.body.terminator
    for place, output in enumerate(generic.outputs):
        twin = _twin_result(generic, place)
        if not twin and (op.results[place].users or not _feeds_only_itself(generic, place)):
            continue
        others = [other for other in generic.outputs if other is not output]
        if not bound_all_loops(generic.inputs + others, generic.loops):
            continue
        if twin:
            rewriter.replace_uses(op.results[place], twin)
        rewriter.update(terminator, [v for at, v in enumerate(terminator.operands) if at != place])
        for user in list(output.argument.users):
            rewriter.erase(user)
        new = rebuild_generic(rewriter, op, generic.inputs, others, generic.parallel)
        new.attributes = op.attributes
        rewriter.replace(op, [*new.results[:place], output.value, *new.results[place:]])
        return True
    return False


def _twin_result(generic: Structured, place: int) -> Value | None:
    """Return an earlier result that gets the same values in the same places of the same init."""
    yielded, output = generic.op.body.terminator.operands, generic.outputs[place]
    for at, other in enumerate(generic.outputs[:place]):
        if other[:2] == output[:2] and yielded[at] is yielded[place] and not output.argument.users:
            return generic.op.results[at]
    return None


def _feeds_only_itself(generic: Structured, place: int) -> bool:
    """Say whether an output's old element matters, if at all, only to its new one."""
    argument = generic.outputs[place].argument
    yielded = generic.op.body.terminator.operands[place]
    if not argument.users:
        return True
    step = yielded.owner
    if not step:
        return yielded is argument and argument.has_one_use
    alone = yielded.has_one_use and len(step.results) == 1 and step.block is generic.op.body
    return alone and list(argument.users) == [step] and is_pure(step)


OPERAND_CLEANUP = (
    inline_uniform_input,
    forget_unread_inits,
    drop_needless_inputs,
    drop_needless_result,
)
