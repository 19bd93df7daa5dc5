"""What follows the dropping of unit dimensions."""

from transforms.folds.reshapes import join_reshapes
from transforms.folds.tensor import absorb_into_empty, make_empty_static, resolve_dim
from transforms.linalg.folds import FILL_PATTERNS, FOLDS, resolve_result_dim
from transforms.linalg.structured import GENERIC, Operand, Structured, on_tensors, set_operands
from transforms.rewrite.drivers import replaces, rewrites
from transforms.rewrite.reshapes import Groups, collapse, expand_to, groups_without
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import is_plain, shape_of, with_shape
from transforms.rewrite.tensors import empty_like
from transforms.rewrite.view import Op, Value


@rewrites(GENERIC)
def read_inits_as_inputs(op: Op, rewriter: Rewriter) -> bool:
    """A reduction that lost its reduction loops is elementwise, and can be fused as such."""
    if not any(a.users for a in op.body.arguments[-len(op.results) :]) or not on_tensors(op):
        return False
    generic = Structured.of(op)
    if not all(generic.parallel):
        return False
    inputs, outputs = [*generic.inputs], []
    for output in generic.outputs:
        init = output.value
        is_visited_once = len(set(output.map.positions)) == generic.loops
        is_replaceable = generic.overwrites(output) or init.made_by("tensor.empty")
        if output.argument.users and is_visited_once and is_replaceable and is_plain(init.type):
            inputs.append(output)
            output = Operand(empty_like(rewriter, init), output.map, Value(output.argument.type))
        outputs.append(output)
    if len(inputs) == len(generic.inputs):
        return False
    set_operands(rewriter, op, inputs, outputs)
    return True


def _without_unit_axes(type_: str) -> Groups | None:
    shape = shape_of(type_)
    units = [axis for axis, extent in enumerate(shape) if extent == 1]
    return groups_without(len(shape), units) if units and is_plain(type_) else None


@replaces("tensor.extract_slice")
def extract_without_unit_axes(op: Op, rewriter: Rewriter) -> Value | None:
    type_ = op.result.type
    if (groups := _without_unit_axes(type_)) is None:
        return None
    narrow = with_shape(type_, [extent for extent in shape_of(type_) if extent != 1])
    return expand_to(rewriter, rewriter.retyped(op, op.operands, [narrow]).result, groups, type_)


@rewrites("tensor.insert_slice", "tensor.parallel_insert_slice")
def insert_without_unit_axes(op: Op, rewriter: Rewriter) -> bool:
    source, *others = op.operands
    if (groups := _without_unit_axes(source.type)) is None:
        return False
    # Nothing but insertions may stand in the terminator of an `scf.forall`.
    with rewriter.before(op if op.results else op.parent or op):
        rewriter.update(op, [collapse(rewriter, source, groups), *others])
    return True


SLICE_CLEANUP = (
    *FOLDS,
    *FILL_PATTERNS,
    read_inits_as_inputs,
    absorb_into_empty,
    join_reshapes,
    make_empty_static,
    resolve_dim,
    resolve_result_dim,
)
RESHAPE_CLEANUP = (
    *SLICE_CLEANUP,
    extract_without_unit_axes,
    insert_without_unit_axes,
)
