"""Structured operations on tensors and memrefs."""

import functools
import re
from collections.abc import Callable
from dataclasses import replace

from reducer.ir.affine import AffineMap, join_maps
from reducer.ir.text import split_dictionary
from reducer.ir.tree import Attributes, Block, Operation, Region, Value
from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.dialects import definition_of
from transforms.syntax.dialects.linalg_bodies import implied_body, scalar_operation
from transforms.syntax.dialects.linalg_named import NAMED, Named, implied_maps
from transforms.syntax.draft import Draft, View
from transforms.syntax.format import Element
from transforms.syntax.reader import Reader
from transforms.syntax.signature import fingerprint
from transforms.syntax.types import element_type, extents
from transforms.syntax.writer import Writer

MEMOIZED_MAPS = "linalg.memoized_indexing_maps"
_YIELD = "linalg.yield"
_STRUCTURED = "%inputs* %outputs* {} -> %results*:tensor"
_TRAITS = "doc indexing_maps iterator_types library_call"
_ITERATOR = re.compile(r"#linalg\.iterator_type<(\w+)>")
_ITERATOR_NAME = re.compile(r'"(\w+)"')
_KIND = re.compile(r"#linalg\.elementwise_kind<(\w+)>")
_WITH_OWN_MAPS = ("matmul", "batch_matmul", "batch_reduce_matmul")


def _read_operands(reader: Reader, draft: Draft) -> None:
    for keyword, group in (("ins", "inputs"), ("outs", "outputs")):
        found = reader.typed_uses() if reader.accept(keyword) else ([], [])
        draft.operands[group], draft.types[group] = found


def _write_operands(writer: Writer, view: View) -> str:
    inputs, outputs = view.groups["inputs"], view.groups["outputs"]
    text = f" ins{writer.typed_values(inputs)}" if inputs else ""
    return f"{text} outs{writer.typed_values(outputs)}" if outputs else text


def _read_traits(reader: Reader, draft: Draft) -> None:
    if reader.at("#"):
        alias = reader.untyped_attribute()
        if not alias.startswith("{"):
            raise reader.error("expected a dictionary of traits")
        traits: Attributes = split_dictionary(alias)
    else:
        traits = reader.dictionary()
    draft.attributes.update(traits)
    if iterators := traits.get("iterator_types"):
        draft.attributes["iterator_types"] = _iterator_attributes(iterators)


@functools.lru_cache(maxsize=1 << 10)
def _iterator_attributes(names: str) -> str:
    return _ITERATOR_NAME.sub(r"#linalg.iterator_type<\1>", names)


@functools.lru_cache(maxsize=1 << 10)
def _iterator_names(attributes: str) -> str:
    return _ITERATOR.sub(r'"\1"', attributes)


def _write_traits(writer: Writer, view: View) -> str:
    traits = {name: text for name in _TRAITS.split() if (text := view.op.get(name))}
    traits["iterator_types"] = _iterator_names(traits["iterator_types"])
    return f" {writer.dictionary(traits)}"


def _read_extra_attributes(reader: Reader, draft: Draft) -> None:
    if reader.accept("attrs"):
        reader.expect("=")
        draft.attributes.update(reader.dictionary())


def _write_extra_attributes(writer: Writer, view: View) -> str:
    return f" attrs = {writer.dictionary(view.unshown)}" if view.unshown else ""


def _implied(body: str) -> Element:
    """The region that the text leaves out. Without a body, the operation's `kind` names one."""

    def read(reader: Reader, draft: Draft) -> None:
        draft.attributes.update(reader.dictionary())
        inputs, outputs = draft.types["inputs"], draft.types["outputs"]
        kind = _KIND.fullmatch(draft.properties.get("kind", ""))
        if len(outputs) != 1 or not inputs or not (body or kind):
            raise reader.error(f"'{draft.name}' op needs inputs and one output")
        spelled = f"{kind[1]}({', '.join('abcd'[: len(inputs)])})" if kind else body
        unsigned = "unsigned" in draft.attributes.get("cast", "")
        try:
            draft.regions.append(implied_body(spelled, inputs + outputs, unsigned))
        except ValueError as error:
            raise reader.error(f"'{draft.name}' op {error}") from None

    return Element(read, lambda _writer, _view: "", MEMOIZED_MAPS)


def default_maps(op: Operation) -> str:
    """Return what `indexing_maps` is where the text gives none."""
    if op.name != "linalg.elementwise":
        return join_maps(implied_maps(op))
    rank = len(extents(op.operands[-1].type)) if op.operands else 0
    return join_maps([AffineMap.identity(rank)] * len(op.operands))


def _with_default_maps(op: Operation) -> Operation:
    if "indexing_maps" in op.properties:
        return op
    properties = {**op.properties, "indexing_maps": default_maps(op)}
    return replace(op, properties=dict(sorted(properties.items())))


def _with_memoized_maps(op: Operation) -> Operation:
    attributes = {**op.attributes, MEMOIZED_MAPS: join_maps(implied_maps(op))}
    return replace(op, attributes=dict(sorted(attributes.items())))


def _read_maps(reader: Reader, draft: Draft) -> None:
    if reader.accept("indexing_maps"):
        reader.expect("=")
        draft.properties["indexing_maps"] = reader.attribute()


def _write_maps(writer: Writer, view: View) -> str:
    maps = view.op.get("indexing_maps") or ""
    if view.op.name != "linalg.contract" and maps == default_maps(view.op):
        return ""
    return f" indexing_maps = {writer.attribute(maps)}"


def _read_tensor_results(_reader: Reader, draft: Draft) -> None:
    draft.types["results"] = [it for it in draft.types["outputs"] if it.startswith("tensor")]


def _short_body(name: str, payload: Operation, arguments: tuple[Value, ...]) -> Region:
    """Return the body that `{ payload }` stands for."""
    operands = (arguments[-1], *arguments[:-1]) if name == "linalg.reduce" else arguments[:-1]
    payload = scalar_operation(payload.name, operands, arguments[-1].type, **payload.attributes)
    return (Block(arguments, (payload, Operation(_YIELD, (), payload.results))),)


def _read_payload(reader: Reader, draft: Draft) -> None:
    """Read `{ name {attributes} }` if it is there, and the operands."""
    payload = None
    if reader.accept("{"):
        payload = Operation(reader.keyword(), attributes=reader.dictionary())
        reader.expect("}")
    _read_operands(reader, draft)
    if payload and draft.types["outputs"]:
        types = draft.types["inputs"] + draft.types["outputs"]
        arguments = tuple(Value(element_type(type_)) for type_ in types)
        draft.regions.append(_short_body(draft.name, payload, arguments))


def _payload(op: Operation) -> Operation | None:
    """Return the body's only operation if its name alone tells the body."""
    block = op.regions[0][0]
    first, last = block.operations[0], block.operations[-1]
    if len(block.operations) != 2 or last.operands != first.results or first.regions:
        return None
    implied = _short_body(op.name, Operation(first.name), block.arguments)[0].operations[0]
    same = implied.operands == first.operands and fingerprint(implied) == fingerprint(first)
    return first if same and definition_of(first.name) and not last.attributes else None


def _write_payload(writer: Writer, view: View) -> str:
    payload = _payload(view.op)
    return (f" {{ {payload.name} }}" if payload else "") + _write_operands(writer, view)


def _read_long_body(reader: Reader, draft: Draft) -> None:
    if draft.regions:
        return
    region = reader.region(reader.enclosed("()", reader.argument))
    draft.regions.append(region)


def _write_long_body(writer: Writer, view: View) -> str:
    if _payload(view.op):
        return ""
    region = view.op.regions[0]
    arguments = ", ".join([writer.argument(value) for value in region[0].arguments])
    return f" ({arguments}) {writer.region(region, named=True)}"


def _with_init_argument(op: Operation) -> Operation:
    """Before LLVM 22, a map's body had no argument for the init."""
    match op.regions:
        case ((block,),) if len(block.arguments) == len(op.operands) - 1:
            arguments = (*block.arguments, Value(element_type(op.operands[-1].type)))
            return replace(op, regions=((replace(block, arguments=arguments),),))
    return op


_OPERANDS = Element(_read_operands, _write_operands)
_MAPS = Element(_read_maps, _write_maps, "indexing_maps")
_TENSOR_RESULTS = Element(_read_tensor_results, lambda _writer, _view: "")
_PAYLOAD = Element(_read_payload, _write_payload)
_LONG_BODY = Element(_read_long_body, _write_long_body)


def _named(name: str, named: Named) -> Definition:
    if name in _WITH_OWN_MAPS:
        return _with_maps("$cast?:cast", _MAPS, body=named.body, complete=_with_default_maps)
    properties = (
        "$cast?:cast"
        if name == "copy"
        else "$strides? $dilations?"
        if "n" in named.loops and named.windowed
        else ""
    )
    return Definition(
        f"{properties} {_STRUCTURED}",
        "attrs()",
        _OPERANDS,
        _implied(named.body),
        "arrow(results)",
        ends_in=_YIELD,
        body_apart=True,
        complete=_with_memoized_maps if named.loops else None,
    )


def _with_maps(
    properties: str,
    *head: str | Element,
    body: str,
    complete: Callable[[Operation], Operation] | None = None,
) -> Definition:
    return Definition(
        f"{properties} $indexing_maps:maps {_STRUCTURED}",
        *head,
        "attrs()",
        _OPERANDS,
        _implied(body),
        "arrow(results)",
        ends_in=_YIELD,
        body_apart=True,
        complete=complete,
    )


def _moving(name: str) -> Definition:
    return Definition(
        f"%inputs:ranked %outputs:ranked ${name}:array {{}} -> %results*:tensor",
        _OPERANDS,
        _implied("a"),
        _TENSOR_RESULTS,
        f" {name} = ${name} attrs()",
        ends_in=_YIELD,
    )


_TILING = "%tiles*=index $outer_dims_perm?:array $inner_dims_pos:array $static_inner_tiles:array"
_TILING_FORMAT = (
    "{ outer_dims_perm = $outer_dims_perm} inner_dims_pos = $inner_dims_pos"
    " inner_tiles = mixed(tiles, static_inner_tiles) into %dest attrs()"
    " : type(source) -> type(dest)"
)
_IN_OUT = " ins(%source : type(source)) outs(%dest : type(dest))"

LINALG: Dialect = {
    "generic": Definition(
        "$indexing_maps:maps $iterator_types:iterators $doc?:string $library_call?:string "
        + _STRUCTURED,
        Element(_read_traits, _write_traits, _TRAITS),
        _OPERANDS,
        Element(_read_extra_attributes, _write_extra_attributes),
        " region() arrow(results)",
        ends_in=_YIELD,
        body_apart=True,
    ),
    "yield": Definition("%values*", "{ %values}attrs(){ : type(values)}", terminator=True),
    "index": Definition("$dim:i64 -> %result=index", " $dim attrs() : type(result)"),
    "pack": Definition(
        f"%source:tensor %dest:tensor %padding?=element%source {_TILING} -> %result=%dest",
        f" %source{{ padding_value(%padding : type(padding))}}{_TILING_FORMAT}",
    ),
    "unpack": Definition(
        f"%source:tensor %dest:tensor {_TILING} -> %result=%dest", f" %source{_TILING_FORMAT}"
    ),
    "transpose": _moving("permutation"),
    "broadcast": _moving("dimensions"),
    "map": Definition(
        "%inputs*:ranked %outputs:ranked {} -> %results*:tensor",
        _PAYLOAD,
        _TENSOR_RESULTS,
        "attrs()",
        _LONG_BODY,
        ends_in=_YIELD,
        complete=_with_init_argument,
    ),
    "reduce": Definition(
        "%inputs*:ranked %outputs*:ranked $dimensions:array {} -> %results*:tensor",
        _PAYLOAD,
        _TENSOR_RESULTS,
        " dimensions = $dimensions attrs()",
        _LONG_BODY,
        ends_in=_YIELD,
        even=True,
    ),
    "contract": _with_maps("$cast?:cast", _MAPS, body=NAMED["matmul"].body),
    "elementwise": _with_maps(
        "$kind:elementwise", " kind=$kind", _MAPS, body="", complete=_with_default_maps
    ),
    "softmax": Definition(
        "%source:ranked %dest:ranked $dimension:i64 -> %results*:tensor",
        f"attrs() dimension($dimension){_IN_OUT}{{ -> type(results)}}",
    ),
    "winograd_filter_transform winograd_input_transform winograd_output_transform": Definition(
        "%source:tensor %dest:tensor $fmr:winograd -> %result:tensor",
        f"attrs() fmr($fmr){_IN_OUT} -> type(result)",
    ),
    **{name: _named(name, named) for name, named in NAMED.items()},
}
