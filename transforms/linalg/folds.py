"""Local simplifications of linalg operations."""

from transforms import folds
from transforms.folds.tensor import before_cast, queried_axis
from transforms.linalg.layout import PACK, UNPACK, PackLayout, packed_already, padding_of
from transforms.linalg.structured import (
    FILL,
    GENERIC,
    STRUCTURED,
    TRANSPOSE,
    Structured,
    loop_of,
    loops_around,
    on_tensors,
)
from transforms.rewrite.constants import attribute_of, make_integer, splat_literal
from transforms.rewrite.dense import rearranged
from transforms.rewrite.drivers import Control, Pattern, replaces, rewrites
from transforms.rewrite.reshapes import COLLAPSE, EXPAND
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.sizes import all_plain, as_value, ranked, shape_of, size_of, with_shape
from transforms.rewrite.tensors import Pad, cast, empty
from transforms.rewrite.view import Op, Use, Value


@replaces("linalg.index")
def fold_unit_index(op: Op, rewriter: Rewriter) -> Value | None:
    outer = loops_around(op)
    if outer and outer.name == GENERIC and Structured.of(outer).loop_extents()[loop_of(op)] == 1:
        return make_integer(rewriter, 0)
    return None


@replaces(PACK)
def pack_splat(op: Op, rewriter: Rewriter) -> Value | None:
    literal, type_ = splat_literal(op.operands[0]), op.result.type
    if literal is None or padding_of(op) or None in shape_of(type_):
        return None
    return rewriter.constant(f"dense<{literal}> : {type_}", type_)


@rewrites(GENERIC, TRANSPOSE, "linalg.broadcast")
def erase_identity(op: Op, rewriter: Rewriter) -> bool:
    """Replace an operation that only copies tensors by those tensors."""
    body = op.body
    if body.first is not body.last or not on_tensors(op):
        return False
    linalg = Structured.of(op)
    maps = {operand.map for operand in linalg.operands}
    if len(maps) > 1 or not maps.pop().is_permutation or not all(linalg.parallel):
        return False
    copied = {arg: value for value, _, arg in linalg.operands if value.type.startswith("tensor")}
    sources = [copied[value] for value in body.terminator.operands if value in copied]
    if len(sources) < len(op.results) or not all_plain(op):
        return False
    pairs = zip(sources, op.results, strict=True)
    rewriter.replace(op, [cast(rewriter, source, result.type) for source, result in pairs])
    return True


def transpose_constant(control: Control) -> Pattern:
    @replaces(GENERIC, TRANSPOSE)
    def transpose(op: Op, rewriter: Rewriter) -> Value | None:
        if len(op.operands) != 2 or not attribute_of(op.operands[0]):
            return None
        source, output = Structured.of(op).operands
        if (
            op.body.first is not op.body.last
            or op.body.terminator.operands[0] is not source.argument
        ):
            return None
        if not (source.map.is_permutation and output.map.is_permutation and control(Use(op, 0))):
            return None
        order = [*map(source.map.positions.index, output.map.positions)]
        return rearranged(rewriter, source.value, op.result.type, order)

    return transpose


@rewrites(*STRUCTURED)
def refine_shapes(op: Op, rewriter: Rewriter) -> bool:
    """Give all operands the static extents that one of them has, or had before a cast."""
    if not any("?" in value.type for value in op.operands) or not on_tensors(op):
        return False
    linalg = Structured.of(op)
    if not all_plain(op) or not all(o.map.is_projected_permutation for o in linalg.operands):
        return False
    sources = [(before_cast(value), map_.positions) for value, map_, _ in linalg.operands]
    static = {
        (loop, extent)
        for source, loops in sources
        for loop, extent in zip(loops, shape_of(source.type), strict=True)
        if extent is not None
    }
    extents = dict(static)
    types = [
        with_shape(v.type, map(extents.get, loops)) if loops else v.type for v, loops in sources
    ]
    # Extents that contradict each other fail at run time, and must not fail in the verifier.
    if len(extents) < len(static) or types == [value.type for value in op.operands]:
        return False
    values = [cast(rewriter, v, type_) for (v, _), type_ in zip(sources, types, strict=True)]
    new = rewriter.retyped(op, values, types[len(linalg.inputs) :])
    new.uid = op.uid
    results = zip(new.results, op.results, strict=True)
    rewriter.replace(op, [cast(rewriter, result, old.type) for result, old in results])
    return True


@replaces("tensor.dim")
def resolve_result_dim(op: Op, rewriter: Rewriter) -> Value | None:
    """A result is as large as the first destination of the chain of writes that led to it."""
    if (axis := queried_axis(op)) is None:
        return None
    value, chain = op.operands[0], []
    while destination := _destination(value):
        chain.append(value)
        first = rewriter.first_destinations.get(value)
        value = first if first and first.users else destination
    rewriter.first_destinations.update(dict.fromkeys(chain, value))
    return as_value(rewriter, size_of(rewriter, value, axis)) if chain else None


def _destination(value: Value) -> Value | None:
    if op := value.made_by(*STRUCTURED):
        return op.operands[op.results.index(value) - len(op.results)]
    op = value.made_by(PACK, UNPACK, "tensor.insert_slice")
    return op.operands[1] if op else None


def _filled(value: Value) -> Op | None:
    """Return the fill that made the value, unless it converts what it fills with."""
    fill = value.made_by(FILL)
    return fill if fill and fill.operands[0].type == ranked(value.type).element else None


def _refill(rewriter: Rewriter, fill: Op, init: Value) -> Value:
    return rewriter.retyped(fill, [fill.operands[0], init], [init.type]).result


@replaces(EXPAND, COLLAPSE)
def reshape_fill(op: Op, rewriter: Rewriter) -> Value | None:
    if not (fill := _filled(op.operands[0])):
        return None
    reshape = rewriter.retyped(op, [fill.operands[1], *op.operands[1:]], [op.result.type])
    return _refill(rewriter, fill, reshape.result)


@replaces(PACK, TRANSPOSE)
def rearrange_fill(op: Op, rewriter: Rewriter) -> Value | None:
    fill = _filled(op.operands[0])
    if not fill or padding_of(op) not in (None, fill.operands[0]):
        return None
    return _refill(rewriter, fill, op.operands[1])


@replaces("tensor.pad")
def pad_fill(op: Op, rewriter: Rewriter) -> Value | None:
    fill = _filled(op.operands[0])
    if (
        not fill
        or not (pad := Pad.of(op))
        or pad.filler is not fill.operands[0]
        or op.has("nofold")
    ):
        return None
    return _refill(rewriter, fill, empty(rewriter, pad.result_sizes(rewriter), op.result.type))


@replaces("tensor.extract")
def extract_from_fill(op: Op, rewriter: Rewriter) -> Value | None:
    fill = _filled(op.operands[0])
    return fill.operands[0] if fill else None


@replaces(PACK)
def simplify_pack(op: Op, rewriter: Rewriter) -> Value | None:
    (source, dest), layout = op.operands[:2], PackLayout.of(op)
    if padding_of(op):
        needless = layout.divides(shape_of(source.type))
        return layout.pack(rewriter, source, dest=dest) if needless else None
    packed = packed_already(source, layout)
    return packed if packed and packed.type == dest.type else None


@replaces(UNPACK)
def simplify_unpack(op: Op, rewriter: Rewriter) -> Value | None:
    (source, dest), layout = op.operands[:2], PackLayout.of(op)
    pack = source.made_by(PACK)
    if pack and not padding_of(pack) and PackLayout.of(pack).same_as(layout):
        original = pack.operands[0]
        if original.type == dest.type and None not in shape_of(dest.type):
            return original
    # All of the destination is overwritten, so whatever computed it is needless.
    if writer := dest.made_by(FILL, UNPACK):
        return layout.unpack(rewriter, source, writer.operands[1])
    return None


FOLDS = (*folds.FOLDS, fold_unit_index, pack_splat)
FILL_PATTERNS = (reshape_fill, rearrange_fill, pad_fill, extract_from_fill)
