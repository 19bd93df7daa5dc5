"""Affine maps applied to values, and the loops and accesses built on them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from reducer.ir.affine import AffineMap, Constant, Symbol
from reducer.ir.tree import Operation, Value
from reducer.ir.types import integer_array
from transforms.syntax.builtin_text import parse_map
from transforms.syntax.cursor import VALUE_USE, UnresolvedOperand
from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.dialects.regions import INDUCTION_VARIABLE, body, carried, then_else
from transforms.syntax.draft import Draft, OpView
from transforms.syntax.format import Element
from transforms.syntax.op_asm import OpReader, OpWriter
from transforms.syntax.signature import SEGMENTS

_YIELD = "affine.yield"
_SUBSCRIPT_VALUE = re.compile(rf"symbol\s*\(\s*({VALUE_USE})\s*\)|({VALUE_USE})")
_INPUTS = re.compile(r"affine_(?:map|set)<\s*\(([^()]*)\)\s*(?:\[([^\]]*)\])?")


def input_counts(attribute: str) -> tuple[int, int]:
    """Return the numbers of dimensions and symbols of an affine map or set."""
    found = _INPUTS.match(attribute)
    dims, symbols = (
        [len(it.replace(",", " ").split()) for it in found.groups("")] if found else (0, 0)
    )
    return dims, symbols


def _read_application(reader: OpReader, draft: Draft, group: str, name: str) -> None:
    offset, attribute = reader.offset, reader.untyped_attribute()
    dims = reader.enclosed("()", reader.use)
    symbols = reader.enclosed("[]", reader.use) if reader.at("[") else []
    if input_counts(attribute) != (len(dims), len(symbols)):
        raise reader.error("dimension or symbol index mismatch", offset)
    draft.properties[name], draft.operands[group] = attribute, dims + symbols


def _write_application(writer: OpWriter, attribute: str, values: Sequence[Value]) -> str:
    dims, symbols = input_counts(attribute)
    text = f"{writer.attribute(attribute)}({writer.values(values[:dims])})"
    return f"{text}[{writer.values(values[dims:])}]" if symbols else text


def _application(name: str) -> Element:
    """`#map(%dimensions)[%symbols]`."""
    return Element(
        lambda reader, draft: _read_application(reader, draft, "inputs", name),
        lambda writer, view: (
            f" {_write_application(writer, view.op.get(name) or '', view.op.operands)}"
        ),
        name,
    )


def _bound(group: str, keyword: str) -> Element:
    name = f"{group}BoundMap"

    def read(reader: OpReader, draft: Draft) -> None:
        if reader.at("%"):
            draft.operands[group] = [reader.use()]
            draft.properties[name] = str(AffineMap(0, 1, (Symbol(0),)))
        elif reader.accept(keyword) or reader.at("#") or reader.at("affine_map"):
            _read_application(reader, draft, group, name)
        else:
            draft.properties[name] = str(AffineMap(0, 0, (Constant(reader.integer()),)))

    def write(writer: OpWriter, view: OpView) -> str:
        attribute, values = view.op.get(name) or "", view.groups[group]
        bound = parse_map(attribute)
        if not values and len(bound.results) == 1:
            return str(bound.results[0])
        if bound == AffineMap(0, 1, (Symbol(0),)):
            return writer.values(values)
        application = _write_application(writer, attribute, values)
        return f"{keyword} {application}" if len(bound.results) > 1 else application

    return Element(read, write, name)


def _read_subscripts(reader: OpReader, draft: Draft) -> None:
    def position(found: re.Match[str]) -> str:
        """A value's first mention decides whether it is a dimension or a symbol."""
        group = 1 if found[1] else 2
        name = found[group]
        is_symbol = name in symbols or (group == 1 and name not in dims)
        letter, known = ("s", symbols) if is_symbol else ("d", dims)
        known.setdefault(name, UnresolvedOperand(name, start + found.start(group)))
        return f"{letter}{[*known].index(name)}"

    dims: dict[str, UnresolvedOperand] = {}
    symbols: dict[str, UnresolvedOperand] = {}
    start = reader.offset
    results = _SUBSCRIPT_VALUE.sub(position, reader.group("["))[1:-1]
    inputs = str(AffineMap(len(dims), len(symbols), ())).removesuffix("()>")
    draft.properties["map"] = reader.respelled(f"{inputs}({results})>")
    draft.operands["inputs"] = [*dims.values(), *symbols.values()]
    draft.merges_operands = True


def _write_subscripts(writer: OpWriter, view: OpView) -> str:
    subscripts, values = parse_map(view.op.get("map") or ""), view.groups["inputs"]

    def name(found: re.Match[str]) -> str:
        if found[1] == "d":
            return writer.names[values[int(found[2])]]
        return f"symbol({writer.names[values[subscripts.dims + int(found[2])]]})"

    return re.sub(r"\b([ds])(\d+)", name, f"[{', '.join(map(str, subscripts.results))}]")


def _with_todays_bounds(op: Operation) -> Operation:
    """LLVM 16 has other names for the maps, and counts the operands by them."""
    attributes = dict(op.attributes)
    lower, upper = attributes.pop("lower_bound", None), attributes.pop("upper_bound", None)
    if not (lower and upper):
        return op
    sizes = [sum(input_counts(lower)), sum(input_counts(upper)), len(op.results)]
    bounds = {"lowerBoundMap": lower, SEGMENTS: integer_array(sizes, "i32"), "upperBoundMap": upper}
    return replace(op, properties={**bounds, **op.properties}, attributes=attributes)


def _read_step(reader: OpReader, draft: Draft) -> None:
    draft.properties["step"] = f"{reader.integer() if reader.accept('step') else 1} : index"


def _write_step(_writer: OpWriter, view: OpView) -> str:
    step = (view.op.get("step") or "").partition(" ")[0]
    return "" if step == "1" else f" step {step}"


_SUBSCRIPTS = Element(_read_subscripts, _write_subscripts, "map")
_ACCESS = "%source:memref %inputs*=index $map:map"

AFFINE: Dialect = {
    "apply min max": Definition(
        "%inputs*=index $map:map -> %result=index", _application("map"), "attrs()"
    ),
    "load": Definition(
        f"{_ACCESS} -> %result=element%source", " %source", _SUBSCRIPTS, "attrs() : type(source)"
    ),
    "store": Definition(
        f"%value=element%source {_ACCESS}",
        " %value, %source",
        _SUBSCRIPTS,
        "attrs() : type(source)",
    ),
    "for": Definition(
        "%lower*=index %upper*=index %inits* $lowerBoundMap:map $upperBoundMap:map $step:index "
        "{} -> %results*",
        INDUCTION_VARIABLE,
        " = ",
        _bound("lower", "max"),
        " to ",
        _bound("upper", "min"),
        Element(_read_step, _write_step, "step"),
        carried("iter_args"),
        body(_YIELD),
        "attrs()",
        ends_in=_YIELD,
        complete=_with_todays_bounds,
    ),
    "if": Definition(
        "%inputs*=index $condition:set {} {} -> %results*",
        _application("condition"),
        "arrow(results)",
        then_else(_YIELD),
        "attrs()",
        ends_in=_YIELD,
    ),
    "yield": Definition("%values*", "attrs(){ %values : type(values)}"),
    "delinearize_index": Definition(
        "%index=index %basis*=index $static_basis:array -> %results*",
        " %index into mixed(basis, static_basis, round)attrs() : type(results)",
    ),
    "linearize_index": Definition(
        "%indices*=index %basis*=index $static_basis:array $disjoint?:unit -> %result=index",
        "{ disjoint$disjoint} [%indices] by mixed(basis, static_basis, round)"
        " attrs() : type(result)",
    ),
}
