from collections.abc import Iterator
from dataclasses import replace

from reducer.dialects import Trait, dialect_of, has_trait
from reducer.dialects.affine import run_once
from reducer.edit import Edit
from reducer.editing.spelling import shaped_types
from reducer.editing.view import View
from reducer.ir.affine import Constant, parse_map
from reducer.ir.layouts import without_offsets
from reducer.ir.shapes import reshaped
from reducer.ir.tree import Operation, Value
from reducer.ir.types import Shaped, integer_array, integers

_AT_ONE_ELEMENT = {
    **dict.fromkeys(("static_offsets", "static_low", "static_high"), 0),
    **dict.fromkeys(("static_sizes", "static_strides", "static_output_shape"), 1),
}


def one_element(view: View) -> Iterator[Edit]:
    """With --defined, give every buffer one element, and run every loop once."""
    shapes = shaped_types(view) if view.context.policy.runs_program else []
    if not any(shape.kind == "memref" and set(shape.extents) - {"1"} for shape in shapes):
        return
    if any("?" in "".join((*shape.extents, *shape.extras)) for shape in shapes):
        return
    loops = [op for op in view.region_ops if dialect_of(op.name).counters(op)]
    # Bounds and steps are the index constants that must not become zero.
    ends = {v for op in loops for one in dialect_of(op.name).counters(op) for v in one[2:]}
    changes = {op: found for op in view.operations if (found := _changes(op, ends))}
    whole = Edit(detail=len(view.operations).bit_length(), attributes=changes, respell=_respelled)
    # A bug in a loop pass needs a loop, but seldom loops inside it.
    inner = {
        op: _outermost(view, op) for op in loops if _is_plain(op) and _is_plain(view.parent[op])
    }
    if inner:
        yield replace(
            whole,
            kind="flat",
            rewrite={op: op.blocks[0].operations[:-1] for op in inner},
            substitute={_variable(op): _variable(outer) for op, outer in inner.items()},
            exclusive_with="one element",
        )
    yield replace(whole, kind="nested", exclusive_with="one element")


def _changes(op: Operation, ends: set[Value | int | None]) -> dict[str, str | None]:
    changes: dict[str, str | None] = {
        name: integer_array([number] * len(integers(text)))
        for name, number in _AT_ONE_ELEMENT.items()
        if (text := op.get(name))
    }
    if op.name == "affine.for":
        for edit in run_once(op):
            changes |= {} if edit.drop_operands[op] else edit.attributes[op]
    elif op.dialect == "affine" and (text := op.get("map")):
        old = parse_map(text)
        at_zero = {
            leaf: Constant(0)
            for one in old.results
            for leaf in one.leaves()
            if not isinstance(leaf, Constant)
        }
        results = tuple((one - one.substitute(at_zero)).simplified() for one in old.results)
        changes["map"] = str(old._replace(results=results))
    elif has_trait(op.name, Trait.CONSTANT) and (op.get("value") or "").endswith(" : index"):
        changes["value"] = f"{int(op.results[0] in ends)} : index"
    return changes


def _respelled(text: str) -> str:
    def change(shape: Shaped) -> Shaped:
        ones = ("1",) * len(shape.extents)
        return shape if shape.kind == "vector" else shape._replace(extents=ones)

    return without_offsets(reshaped(text, change), unit_strides=True)


def _is_plain(op: Operation) -> bool:
    """Say whether it is a loop of one variable that carries no values."""
    return len(dialect_of(op.name).counters(op)) == 1 and not op.results


def _outermost(view: View, loop: Operation) -> Operation:
    while _is_plain(view.parent[loop]):
        loop = view.parent[loop]
    return loop


def _variable(loop: Operation) -> Value:
    return loop.blocks[0].arguments[0]
