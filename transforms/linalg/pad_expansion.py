"""Moves a reshape across a pad that leaves the reshaped axes alone."""

from transforms.rewrite.drivers import Control, Pattern, replaces
from transforms.rewrite.reshapes import (
    COLLAPSE,
    EXPAND,
    collapse,
    expand,
    expanded_shape,
    groups_of,
    output_sizes,
)
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import all_plain, shape_of, size_of
from transforms.rewrite.tensors import Pad
from transforms.rewrite.view import Op, Use, Value


def pad_expansion_patterns(control: Control) -> list[Pattern]:
    @replaces("tensor.pad")
    def pad_before_collapsing(op: Op, rewriter: Rewriter) -> Value | None:
        reshape = op.operands[0].made_by(COLLAPSE)
        if not reshape or not (pad := Pad.of(op)) or not _commute(pad, reshape):
            return None
        if not control(Use(op, 0)):
            return None
        axes, padded = _padded_axes(reshape), shape_of(op.result.type)
        shape = [
            extent if axis is None else padded[axis]
            for axis, extent in zip(axes, expanded_shape(reshape), strict=True)
        ]
        wide = pad.rebuild(rewriter, reshape.operands[0], axes, shape)
        return collapse(rewriter, wide, groups_of(reshape), op.result.type)

    @replaces(EXPAND)
    def expand_before_padding(reshape: Op, rewriter: Rewriter) -> Value | None:
        pad = Pad.of(reshape.operands[0].owner)
        if not pad or not _commute(pad, reshape) or not control(Use(reshape, 0)):
            return None
        axes = _padded_axes(reshape)
        outputs = output_sizes(rewriter, reshape)
        sizes = [
            size if axis is None else size_of(rewriter, pad.source, axis)
            for axis, size in zip(axes, outputs, strict=True)
        ]
        source = expand(rewriter, pad.source, groups_of(reshape), sizes)
        return pad.rebuild(rewriter, source, axes, expanded_shape(reshape))

    return [pad_before_collapsing, expand_before_padding]


def _commute(pad: Pad, reshape: Op) -> bool:
    before, after = shape_of(pad.source.type), shape_of(pad.op.result.type)
    return all_plain(pad.op, reshape) and all(
        len(group) == 1 or (not pad.pads(axis) and before[axis] == after[axis])
        for axis, group in enumerate(groups_of(reshape))
    )


def _padded_axes(reshape: Op) -> list[int | None]:
    """For each expanded axis, return the collapsed one if that is the same axis."""
    axes: list[int | None] = [None] * len(expanded_shape(reshape))
    for axis, group in enumerate(groups_of(reshape)):
        if len(group) == 1:
            axes[group[0]] = axis
    return axes
