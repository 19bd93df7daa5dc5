"""The tiling and order of axes that `linalg.pack` and `linalg.unpack` describe."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from reducer.ir.types import integer_array, integers
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import (
    Shape,
    Size,
    ceil_divide,
    dynamic,
    read_sizes,
    sizes_of,
    static_array,
    with_shape,
)
from transforms.rewrite.tensors import empty, segments
from transforms.rewrite.view import Op, Value

PACK, UNPACK = "linalg.pack", "linalg.unpack"
T = TypeVar("T")


class PackLayout(NamedTuple):
    axes: Sequence[int]
    """The axes that are tiled, in the order of their tiles."""
    tiles: Sequence[Size]
    order: Sequence[int] = ()
    """The axis at each outer place; empty where no order is given."""

    @staticmethod
    def of(op: Op) -> "PackLayout":
        values = iter(op.operands[3 if padding_of(op) else 2 :])
        tiles = read_sizes(op.get("static_inner_tiles"), values)
        return PackLayout(
            integers(op.get("inner_dims_pos")), tiles, integers(op.get("outer_dims_perm"))
        )

    @property
    def reorders(self) -> bool:
        return list(self.order) != sorted(self.order)

    def same_as(self, other: "PackLayout") -> bool:
        is_same_order = self.order == other.order or not (self.reorders or other.reorders)
        return self[:2] == other[:2] and is_same_order

    def ordered(self, outer: Sequence[T]) -> list[T]:
        """Put one item for each unpacked axis in the order of the outer axes."""
        return [outer[axis] for axis in self.order] if self.order else list(outer)

    def divides(self, shape: Shape) -> bool:
        """Say whether the tiles are sure to be full."""
        return all(
            tile == 1
            or (isinstance(tile, int) and (n := shape[axis]) is not None and n % tile == 0)
            for axis, tile in zip(self.axes, self.tiles, strict=True)
        )

    def packed_sizes(self, rewriter: Rewriter, sizes: Sequence[Size]) -> list[Size]:
        outer = list(sizes)
        for axis, tile in zip(self.axes, self.tiles, strict=True):
            outer[axis] = ceil_divide(rewriter, outer[axis], tile)
        return [*self.ordered(outer), *self.tiles]

    def packed_empty(self, rewriter: Rewriter, value: Value) -> Value:
        sizes = self.packed_sizes(rewriter, sizes_of(rewriter, value))
        return empty(rewriter, sizes, with_shape(value.type, sizes))

    def pack(
        self,
        rewriter: Rewriter,
        source: Value,
        padding: Value | None = None,
        dest: Value | None = None,
    ) -> Value:
        dest = dest or self.packed_empty(rewriter, source)
        paddings, tiles = [padding] if padding else [], dynamic(self.tiles)
        return rewriter.value(
            PACK,
            [source, dest, *paddings, *tiles],
            dest.type,
            operandSegmentSizes=segments(1, 1, len(paddings), len(tiles)),
            **self._properties(),
        )

    def unpack(self, rewriter: Rewriter, source: Value, dest: Value) -> Value:
        operands = [source, dest, *dynamic(self.tiles)]
        return rewriter.value(UNPACK, operands, dest.type, **self._properties())

    def _properties(self) -> dict[str, str]:
        return {
            "inner_dims_pos": integer_array(self.axes),
            "static_inner_tiles": static_array(self.tiles),
            **({"outer_dims_perm": integer_array(self.order)} if self.order else {}),
        }


def padding_of(op: Op) -> Value | None:
    is_padded = op.name == PACK and integers(op.get("operandSegmentSizes"))[2]
    return op.operands[2] if is_padded else None


def packed_already(value: Value, layout: PackLayout) -> Value | None:
    """Return what the value was unpacked from, if that has this layout."""
    unpack = value.made_by(UNPACK)
    return unpack.operands[0] if unpack and PackLayout.of(unpack).same_as(layout) else None
