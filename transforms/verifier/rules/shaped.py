"""The shapes of tensors and memrefs."""

import re

from reducer.ir.text import split_list
from reducer.ir.tree import Operation, Value
from reducer.ir.types import integers
from transforms.syntax.builtin_text import shaped
from transforms.syntax.dialects.memref import initial_value_type
from transforms.syntax.signature import Groups, Invalid
from transforms.syntax.types import element_type, product, type_of_attribute
from transforms.verifier.context import VerifyContext
from transforms.verifier.rules.common import (
    compatible,
    mixed,
    numbers,
    require,
    require_body,
    require_types,
    shape,
    types,
)


def _require_one_element_type(*values: Value) -> None:
    require(len({element_type(it.type) for it in values}) == 1, "expects one element type")


def _indexed(op: Operation, groups: Groups) -> None:
    rank = len(shape(groups["source"][0]))
    require(len(groups["indices"]) == rank, f"expects {rank} indices")
    if op.regions:
        require_body(op, types(op.results), types(op.results))


def _sized(op: Operation, groups: Groups) -> None:
    result = op.results[0]
    count = 0 if groups.get("copy") else shape(result).count(None)
    require(len(groups["sizes"]) == count, f"expects {count} dynamic sizes")
    if op.regions:
        _require_element_body(op)


def _require_element_body(op: Operation) -> None:
    require_body(op, ["index"] * len(shape(op.results[0])), [element_type(op.results[0].type)])


def _same_shape(op: Operation, _groups: Groups) -> None:
    source, target = (*op.operands, *op.results)
    _require_one_element_type(source, target)
    if shaped(source.type) and shaped(target.type):
        require(
            compatible(shape(source), shape(target)),
            f"'{source.type}' and '{target.type}' are incompatible",
        )


def _reshape(op: Operation, groups: Groups) -> None:
    narrow, wide = op.operands[0], op.results[0]
    if "shape" in groups:
        given = mixed(op, "static_output_shape", groups["shape"])
        fits = (
            len(given) == len(shape(wide))
            if op.dialect == "tensor"
            else compatible(given, shape(wide))
        )
        require(fits, "has an output shape that is not the result's")
    else:
        narrow, wide = wide, narrow
    _require_one_element_type(narrow, wide)
    association = [integers(group) for group in split_list((op.get("reassociation") or "")[1:-1])]
    extents = shape(wide)
    if not association and not shape(narrow):
        require(set(extents) <= {1}, "can drop only unit dimensions to reach rank 0")
        return
    in_order = [dim for group in association for dim in group] == list(range(len(extents)))
    require(in_order and all(association), "expects contiguous groups that cover each dimension")
    products = [product(extents[dim] for dim in group) for group in association]
    require(products == shape(narrow), f"cannot regroup '{wide.type}' as '{narrow.type}'")


def _slice(op: Operation, groups: Groups) -> None:
    whole, part = (
        (groups["dest"][0], op.operands[0]) if "dest" in groups else (op.operands[0], op.results[0])
    )
    lists = [mixed(op, f"static_{name}", groups[name]) for name in ("offsets", "sizes", "strides")]
    require(
        {len(it) for it in lists} == {len(shape(whole))},
        "expects an offset, size and stride for each dimension",
    )
    _require_one_element_type(whole, part)
    kept = shape(part)
    for size in lists[1]:
        if kept[:1] == [size]:
            del kept[0]
        elif size != 1:
            raise Invalid(f"has sizes that do not give '{part.type}'")
    require(not kept, f"has sizes that do not give '{part.type}'")
    for extent, offset, size, stride in zip(shape(whole), *lists, strict=True):
        if extent is not None and offset is not None and size and stride is not None:
            require(
                0 <= offset < extent and offset + (size - 1) * stride < extent,
                "slice runs out of bounds",
            )


def _reinterpret_cast(op: Operation, groups: Groups) -> None:
    offsets, sizes, strides = [
        mixed(op, f"static_{it}", groups[it]) for it in ("offsets", "sizes", "strides")
    ]
    fits = (
        len(offsets) == 1 and len(sizes) == len(strides) and compatible(sizes, shape(op.results[0]))
    )
    require(fits, "expects one offset, and the result's sizes with a stride for each")


def _pad(op: Operation, groups: Groups) -> None:
    source = shape(op.operands[0])
    low, high = mixed(op, "static_low", groups["low"]), mixed(op, "static_high", groups["high"])
    require(len(low) == len(high) == len(source), "expects padding for each dimension")
    padded = [
        None if None in it else sum(filter(None, it)) for it in zip(low, source, high, strict=True)
    ]
    result = shape(op.results[0])
    exact = all(want in (None, got) for want, got in zip(padded, result, strict=False))
    require(
        exact and len(result) == len(padded), "has a result type that is not the padded source's"
    )
    _require_element_body(op)


def _from_elements(op: Operation, _groups: Groups) -> None:
    require(
        product(shape(op.results[0])) == len(op.operands), "expects an operand for each element"
    )


def _concat(op: Operation, _groups: Groups) -> None:
    dim, result = numbers(op, "dim")[0], shape(op.results[0])
    require(
        op.operands and 0 <= dim < len(result), "expects inputs, and a dimension within their rank"
    )
    _require_one_element_type(*op.operands, *op.results)
    result[dim] = None
    require(all(compatible(shape(it), result) for it in op.operands), "has inputs of unlike shapes")


def _global(op: Operation, _groups: Groups) -> None:
    type_, value = op.get("type") or "", op.get("initial_value")
    ranked = shaped(type_)
    require(
        ranked and ranked.kind == "memref" and "?" not in ranked.extents, "expects a static memref"
    )
    if value and not value.startswith("#"):
        elements = value.startswith(("dense", "sparse"))
        require(
            elements and type_of_attribute(value) == initial_value_type(type_),
            "has an initial value of another type",
        )


def _get_global(op: Operation, context: VerifyContext) -> None:
    symbol = context.symbols.get(op.get("name") or "")
    if not symbol or symbol.name != "memref.global":
        raise Invalid(f"'{op.get('name')}' does not reference a valid global memref")
    require_types(op.results, [symbol.get("type") or ""], "results")


def _dma_start(op: Operation, _groups: Groups) -> None:
    """Spell each memref as `m` if its indices follow, and each other index as `i`."""
    spelled, rest = "", op.operands
    while rest:
        rank = len(shape(rest[0]))
        indexed = (
            rest[0].type.startswith("memref")
            and shaped(rest[0].type)
            and types(rest[1 : rank + 1]) == ["index"] * rank
        )
        spelled += "m" if indexed else "i" if rest[0].type == "index" else "?"
        rest = rest[rank + 1 :]
    require(re.fullmatch("mmim(ii)?", spelled), "expects a source, a target, a count and a tag")


def _strided_metadata(op: Operation, _groups: Groups) -> None:
    require_types(op.results[1:], ["index"] * (1 + 2 * len(shape(op.operands[0]))), "metadata")


ALONE = {
    "tensor.extract tensor.insert memref.load memref.store memref.prefetch memref.atomic_rmw "
    "memref.generic_atomic_rmw memref.dma_wait": _indexed,
    "tensor.empty tensor.splat tensor.generate memref.alloc memref.alloca memref.view "
    "bufferization.alloc_tensor": _sized,
    "tensor.cast memref.cast memref.copy memref.memory_space_cast bufferization.clone "
    "bufferization.to_tensor bufferization.to_buffer": _same_shape,
    "tensor.collapse_shape tensor.expand_shape memref.collapse_shape memref.expand_shape": _reshape,
    "tensor.extract_slice tensor.insert_slice tensor.parallel_insert_slice memref.subview": _slice,
    "tensor.pad": _pad,
    "tensor.from_elements": _from_elements,
    "tensor.concat": _concat,
    "memref.reinterpret_cast": _reinterpret_cast,
    "memref.global": _global,
    "memref.dma_start": _dma_start,
    "memref.extract_strided_metadata": _strided_metadata,
    "memref.alloca_scope": lambda op, _groups: require_body(op, [], types(op.results)),
    "memref.distinct_objects": lambda op, _groups: require_types(
        op.results, types(op.operands) or ["memref"], "results"
    ),
}
IN_CONTEXT = {"memref.get_global": _get_global}
