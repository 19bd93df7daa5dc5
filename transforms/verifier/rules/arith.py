"""Constants, casts and selection."""

from reducer.ir.tree import Operation
from transforms.syntax.signature import Groups
from transforms.syntax.types import bit_width, element_type, type_of_attribute, with_element
from transforms.verifier.rules.common import require


def _constant(op: Operation, _groups: Groups) -> None:
    value, type_ = op.get("value") or "", op.results[0].type
    is_alias = value.startswith("#")
    require(is_alias or type_of_attribute(value) == type_, "value and result must have one type")
    require(not value.startswith('"'), "value must be an integer, float, or elements attribute")
    require(not type_.startswith(("si", "ui")), "integer return type must be signless")


def _cast(op: Operation, _groups: Groups) -> None:
    source, target = op.operands[0].type, op.results[0].type
    before, after = element_type(source), element_type(target)
    growth = bit_width(after) - bit_width(before)
    if op.name.startswith("arith.ext"):
        fits = growth > 0
    elif op.name.startswith("arith.trunc"):
        fits = growth < 0
    elif op.name.startswith("arith.index_cast"):
        fits = before[0] == after[0] == "i" and (before == "index") != (after == "index")
    else:
        fits = op.name != "arith.bitcast" or (bit_width(before) > 0 and growth == 0)
    require(
        fits and _container(source) == _container(target),
        f"operand type '{source}' and result type '{target}' are cast incompatible",
    )


def _container(type_: str) -> str:
    return with_element(type_, "i1").partition(",")[0].rstrip(">")


def _select(op: Operation, _groups: Groups) -> None:
    mask = with_element(op.results[0].type, "i1")
    require(op.operands[0].type in ("i1", mask), f"expects a condition of type 'i1' or '{mask}'")


ALONE = {
    "arith.constant": _constant,
    "arith.select": _select,
    "arith.extsi arith.extui arith.extf arith.trunci arith.truncf arith.bitcast arith.index_cast "
    "arith.index_castui arith.sitofp arith.uitofp arith.fptosi arith.fptoui": _cast,
}
