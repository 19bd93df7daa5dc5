"""Swaps a pack or unpack with a pad or reshape."""

from collections.abc import Sequence

from transforms.linalg.layout import PackLayout, padding_of
from transforms.rewrite.motion import hoist_above
from transforms.rewrite.reshapes import (
    Groups,
    collapse,
    consecutive_groups,
    expand,
    expanded_shape,
    groups_of,
    output_sizes,
)
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import Size, dynamic, shape_of, with_shape
from transforms.rewrite.tensors import Pad, cast, empty
from transforms.rewrite.view import Op, Value
from transforms.syntax.types import product


def pack_before_pad(rewriter: Rewriter, op: Op, pack: Op) -> Value | None:
    pad, layout = Pad.of(op), PackLayout.of(pack)
    if not pad or any(map(pad.pads, layout.axes)):
        return None
    if padding_of(pack) and not layout.divides(shape_of(op.result.type)):
        return None
    if not pack.operands[1].made_by("tensor.empty"):
        return None
    if not hoist_above(rewriter, pack, dynamic(layout.tiles), op):
        return None
    with rewriter.before(op):
        source = layout.pack(rewriter, pad.source)
        padded = pad.rebuild(
            rewriter, source, _padded_axes(pad, layout), shape_of(pack.result.type)
        )
        if not op.result.has_one_use:
            dest = empty(rewriter, pad.result_sizes(rewriter), op.result.type)
            rewriter.replace(op, [layout.unpack(rewriter, padded, dest)])
    return padded


def unpack_after_pad(rewriter: Rewriter, unpack: Op, op: Op) -> Value | None:
    pad, layout = Pad.of(op), PackLayout.of(unpack)
    if not pad or any(map(pad.pads, layout.axes)):
        return None
    source, axes = unpack.operands[0], _padded_axes(pad, layout)
    shape = [
        shape_of(op.result.type)[axis] if axis is not None and pad.pads(axis) else extent
        for axis, extent in zip(axes, shape_of(source.type), strict=True)
    ]
    padded = pad.rebuild(rewriter, source, axes, shape)
    dest = empty(rewriter, pad.result_sizes(rewriter), op.result.type)
    return layout.unpack(rewriter, padded, dest)


def _padded_axes(pad: Pad, layout: PackLayout) -> list[int | None]:
    return [*layout.ordered(range(len(pad.low))), *[None] * len(layout.tiles)]


def pack_before_collapse(rewriter: Rewriter, reshape: Op, pack: Op) -> Value | None:
    layout = PackLayout.of(pack)
    wide = _expanded_layout(layout, reshape)
    if not wide or not reshape.result.has_one_use:
        return None
    packed = wide.pack(rewriter, reshape.operands[0])
    groups = _packed_groups(layout, groups_of(reshape))
    return cast(rewriter, collapse(rewriter, packed, groups), pack.result.type)


def unpack_after_expand(rewriter: Rewriter, unpack: Op, reshape: Op) -> Value | None:
    layout, source = PackLayout.of(unpack), unpack.operands[0]
    wide = _expanded_layout(layout, reshape)
    if not wide or not unpack.result.has_one_use:
        return None
    sizes = output_sizes(rewriter, reshape)
    expanded = _expand_packed(rewriter, source, layout, groups_of(reshape), wide, sizes)
    return wide.unpack(rewriter, expanded, empty(rewriter, sizes, reshape.result.type))


def pack_before_expand(rewriter: Rewriter, reshape: Op, pack: Op) -> Value | None:
    wide, groups, shape = PackLayout.of(pack), groups_of(reshape), expanded_shape(reshape)
    if wide.reorders or dynamic(wide.tiles) or not groups or not reshape.result.has_one_use:
        return None
    last_of = {group[-1]: axis for axis, group in enumerate(groups)}
    for axis, tile in zip(wide.axes, wide.tiles, strict=True):
        if axis not in last_of:
            return None
        # Padding at the end of the whole group is not padding at the end of each of its rows.
        if len(groups[last_of[axis]]) > 1 and not PackLayout([axis], [tile]).divides(shape):
            return None
    layout = PackLayout([last_of[axis] for axis in wide.axes], wide.tiles)
    packed = layout.pack(rewriter, reshape.operands[0], padding_of(pack))
    sizes = output_sizes(rewriter, reshape)
    expanded = _expand_packed(rewriter, packed, layout, groups, wide, sizes)
    return cast(rewriter, expanded, pack.result.type)


def _expand_packed(
    rewriter: Rewriter,
    packed: Value,
    layout: PackLayout,
    groups: Groups,
    wide: PackLayout,
    sizes: Sequence[Size],
) -> Value:
    """Reshape a value packed by `layout` into the packing, by `wide`, of these expanded sizes."""
    packed_sizes, packed_groups = wide.packed_sizes(rewriter, sizes), _packed_groups(layout, groups)
    static = [size if isinstance(size, int) else None for size in packed_sizes]
    type_ = with_shape(packed.type, [product(static[a] for a in group) for group in packed_groups])
    return expand(rewriter, cast(rewriter, packed, type_), packed_groups, packed_sizes)


def _expanded_layout(layout: PackLayout, reshape: Op) -> PackLayout | None:
    """Restate a layout for the expanded shape, where each tile fits the last non-unit axis."""
    groups, shape = groups_of(reshape), expanded_shape(reshape)
    if not groups or dynamic(layout.tiles):
        return None
    axes = [
        next((part for part in reversed(groups[axis]) if shape[part] != 1), groups[axis][-1])
        for axis in layout.axes
    ]
    wide = PackLayout(axes, layout.tiles, [part for axis in layout.order for part in groups[axis]])
    return wide if wide.divides(shape) else None


def _packed_groups(layout: PackLayout, groups: Groups) -> Groups:
    return consecutive_groups([*map(len, layout.ordered(groups)), *[1] * len(layout.tiles)])
