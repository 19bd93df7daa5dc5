"""Folds a reshape into the operation beside it, by splitting that operation's loops."""

from collections import Counter
from collections.abc import Mapping, Sequence

from reducer.ir.affine import AffineMap, Dim, Expr, Symbol
from reducer.ir.tree import Operation
from reducer.ir.types import integer_array
from transforms.linalg.folds import FOLDS
from transforms.linalg.pad_expansion import pad_expansion_patterns
from transforms.linalg.structured import (
    FILL,
    STRUCTURED,
    TRANSPOSE,
    Operand,
    Structured,
    index_ops,
    on_tensors,
    rebuild_generic,
    reindex,
)
from transforms.rewrite.drivers import Control, Pattern, always, apply_greedily, rewrites
from transforms.rewrite.motion import hoist_above
from transforms.rewrite.reshapes import (
    COLLAPSE,
    EXPAND,
    Groups,
    collapse,
    consecutive_groups,
    expand,
    expanded_shape,
    groups_of,
    only_changes_unit_dims,
    output_sizes,
)
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import (
    Size,
    all_plain,
    dynamic,
    is_plain,
    shape_of,
    size_of,
    sizes_of,
)
from transforms.rewrite.thaw import edit_functions
from transforms.rewrite.view import Op, Use, Value
from transforms.syntax.types import product

# Where a tensor meets its own transpose, each split of a loop asks for another. Splits into static
# factors run out, but those with a unit or dynamic part do not, so an operation gets only so many.
_MOST_OPEN_SPLITS = 3


def skip_unit_dim_reshapes(use: Use) -> bool:
    """A control that leaves alone the reshapes that only add or remove unit dimensions."""
    return not only_changes_unit_dims(use.value.made_by(COLLAPSE) or use.consumer)


def between_linalg_ops(use: Use) -> bool:
    """A control for reshapes that linalg operations lead to or write into.

    A collapse must come from a linalg operation. An expansion whose only use is as an init is
    always folded. For the rest, `skip_unit_dim_reshapes` decides.
    """
    if reshape := use.value.made_by(COLLAPSE):
        source = reshape.operands[0].owner
        return bool(source and _is_linalg(source)) and skip_unit_dim_reshapes(use)
    expanded = use.consumer.result
    if expanded.has_one_use:
        (user,) = expanded.users
        if _is_linalg(user) and expanded in user.operands[-len(user.results) :]:
            return True
    return skip_unit_dim_reshapes(use)


def _is_linalg(op: Op) -> bool:
    return op.name.startswith("linalg.") and bool(op.regions)


def fuse_reshapes_by_expansion(root: Operation, control: Control = always) -> Operation:
    """Fold each `collapse_shape` into its consumers and each `expand_shape` into its producer.

    `control` is asked about the use of the collapse, and about the operand of the expansion.
    """

    def edit(function: Op) -> bool:
        return apply_greedily(function, [*FOLDS, *expansion_patterns(control)], backwards=True)

    return edit_functions(root, edit)


def expansion_patterns(control: Control) -> list[Pattern]:
    open_splits: Counter[int] = Counter()

    def split(rewriter: Rewriter, op: Op, position: int, reshape: Op) -> bool:
        is_open = _is_open_split(reshape)
        if not on_tensors(op) or not all_plain(reshape):
            return False
        if is_open and open_splits[op.uid] == _MOST_OPEN_SPLITS:
            return False
        linalg = Structured.of(op)
        if not _can_split(linalg, linalg.operands[position].map, reshape):
            return False
        if reshape.name == COLLAPSE:
            sizes = sizes_of(rewriter, reshape.operands[0])
        else:
            sizes = output_sizes(rewriter, reshape)
            if not hoist_above(rewriter, reshape, dynamic(sizes), op):
                return False
        open_splits[op.uid] += is_open
        with rewriter.before(op):
            _split_loops(rewriter, linalg, position, reshape, sizes)
        return True

    @rewrites(*STRUCTURED)
    def fold_collapse_into_consumer(op: Op, rewriter: Rewriter) -> bool:
        for position, value in enumerate(op.operands[: -len(op.results)]):
            reshape = value.made_by(COLLAPSE)
            if reshape and control(Use(op, position)) and split(rewriter, op, position, reshape):
                return True
        return False

    @rewrites(EXPAND)
    def fold_expansion_into_producer(reshape: Op, rewriter: Rewriter) -> bool:
        source = reshape.operands[0]
        if not (op := source.made_by(*STRUCTURED)) or not control(Use(reshape, 0)):
            return False
        position = len(op.operands) - len(op.results) + op.results.index(source)
        return split(rewriter, op, position, reshape)

    own = [fold_expansion_into_producer, fold_collapse_into_consumer]
    return own + pad_expansion_patterns(control)


def _is_open_split(reshape: Op) -> bool:
    """Say whether the reshape factors no static extent."""
    shape = expanded_shape(reshape)
    splits = [[shape[axis] for axis in group if shape[axis] != 1] for group in groups_of(reshape)]
    return all(len(parts) < 2 or None in parts for parts in splits)


def _can_split(linalg: Structured, reshaped: AffineMap, reshape: Op) -> bool:
    if not reshaped.results or not all(o.map.is_projected_permutation for o in linalg.operands):
        return False
    shape = expanded_shape(reshape)
    extents = {
        loop: product(shape[axis] for axis in group)
        for loop, group in zip(reshaped.positions, groups_of(reshape), strict=True)
        if len(group) > 1
    }
    # A reshape cannot turn a static extent into dynamic ones, nor the reverse.
    return all(
        extent == extents[loop] and is_plain(value.type)
        for value, map_, _ in linalg.operands
        for loop, extent in zip(map_.positions, shape_of(value.type), strict=True)
        if loop in extents
    )


def _split_loops(
    rewriter: Rewriter, linalg: Structured, position: int, reshape: Op, sizes: Sequence[Size]
) -> None:
    """Split the loops as the reshape splits the operand at `position`, into these sizes."""
    splits = {
        loop: [sizes[axis] for axis in group]
        for loop, group in zip(
            linalg.operands[position].map.positions, groups_of(reshape), strict=True
        )
    }
    new_loops = consecutive_groups(len(splits.get(loop, [0])) for loop in range(linalg.loops))
    parallel = [kind for kind, loops in zip(linalg.parallel, new_loops, strict=True) for _ in loops]

    def groups(operand: Operand) -> Groups:
        return consecutive_groups(len(new_loops[loop]) for loop in operand.map.positions)

    operands = []
    for at, operand in enumerate(linalg.operands):
        loops = [new for loop in operand.map.positions for new in new_loops[loop]]
        value = operand.value
        if at == position and reshape.name == COLLAPSE:
            value = reshape.operands[0]
        elif len(loops) > len(operand.map.results):
            value = expand(
                rewriter, value, groups(operand), _split_sizes(rewriter, operand, splits)
            )
        operands.append(
            Operand(value, AffineMap.projection(len(parallel), loops), operand.argument)
        )

    new = _rebuild(rewriter, linalg, operands, parallel)
    if any(index_ops(new)):
        _join_indices(rewriter, new, new_loops, splits)
    results = zip(new.results, linalg.outputs, strict=True)
    collapsed = [collapse(rewriter, result, groups(o), o.value.type) for result, o in results]
    if reshape.name == EXPAND:
        result = new.results[position - len(linalg.inputs)]
        rewriter.replace(reshape, [result])
    rewriter.replace(linalg.op, collapsed)


def _split_sizes(
    rewriter: Rewriter, operand: Operand, splits: Mapping[int, Sequence[Size]]
) -> list[Size]:
    sizes: list[Size] = []
    for axis, loop in enumerate(operand.map.positions):
        parts, extent = splits.get(loop, ()), shape_of(operand.value.type)[axis]
        reusable = len(parts) > 1 or (extent is None and dynamic(parts))
        sizes += parts if reusable else [size_of(rewriter, operand.value, axis)]
    return sizes


def _rebuild(
    rewriter: Rewriter, linalg: Structured, operands: list[Operand], parallel: Sequence[bool]
) -> Op:
    """Keep the named operations that have any rank, and make the rest generic."""
    op, split = linalg.op, len(linalg.inputs)
    if op.name not in (FILL, TRANSPOSE, "linalg.copy"):
        return rebuild_generic(rewriter, op, operands[:split], operands[split:], parallel)
    values: list[Value] = [operand.value for operand in operands]
    new = rewriter.retyped(op, values, [values[-1].type])
    new.uid = op.uid
    new.attributes = {k: v for k, v in op.attributes.items() if "memoized" not in k}
    if op.name == TRANSPOSE:
        order = map(operands[0].map.positions.index, operands[1].map.positions)
        rewriter.update(new, values, permutation=integer_array(order))
    return new


def _join_indices(
    rewriter: Rewriter, op: Op, new_loops: Groups, splits: Mapping[int, Sequence[Size]]
) -> None:
    symbols: list[tuple[Expr, Size]] = []
    joined: list[Expr] = []
    for loop, parts in enumerate(new_loops):
        expr: Expr = Dim(parts[0])
        for part, size in zip(parts[1:], splits.get(loop, ())[1:], strict=True):
            symbols.append((Symbol(len(symbols)), size))
            expr = expr * symbols[-1][0] + Dim(part)
        joined.append(expr)
    reindex(rewriter, op, joined, *symbols)
