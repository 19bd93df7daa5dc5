"""Structured operations on tensors and memrefs."""

import functools
import re
from collections.abc import Callable
from dataclasses import replace

from reducer.ir.affine import AffineMap, join_maps
from reducer.ir.text import split_dictionary
from reducer.ir.tree import Attributes, Operation
from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.dialects.linalg_bodies import implied_body
from transforms.syntax.dialects.linalg_named import NAMED, Named, implied_maps
from transforms.syntax.dialects.linalg_operands import (
    LONG_BODY,
    OPERANDS,
    PAYLOAD,
    TENSOR_RESULTS,
    with_init_argument,
)
from transforms.syntax.draft import Draft, OpView
from transforms.syntax.format import Element
from transforms.syntax.op_asm import OpReader, OpWriter
from transforms.syntax.types import extents

MEMOIZED_MAPS = "linalg.memoized_indexing_maps"
_YIELD = "linalg.yield"
_STRUCTURED = "%inputs* %outputs* {} -> %results*:tensor"
_TRAITS = "doc indexing_maps iterator_types library_call"
_ITERATOR = re.compile(r"#linalg\.iterator_type<(\w+)>")
_ITERATOR_NAME = re.compile(r'"(\w+)"')
_KIND = re.compile(r"#linalg\.elementwise_kind<(\w+)>")
_WITH_OWN_MAPS = ("matmul", "batch_matmul", "batch_reduce_matmul")


def _read_traits(reader: OpReader, draft: Draft) -> None:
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


def _write_traits(writer: OpWriter, view: OpView) -> str:
    traits = {name: text for name in _TRAITS.split() if (text := view.op.get(name))}
    traits["iterator_types"] = _iterator_names(traits["iterator_types"])
    return f" {writer.dictionary(traits)}"


def _read_extra_attributes(reader: OpReader, draft: Draft) -> None:
    if reader.accept("attrs"):
        reader.expect("=")
        draft.attributes.update(reader.dictionary())


def _write_extra_attributes(writer: OpWriter, view: OpView) -> str:
    return f" attrs = {writer.dictionary(view.unshown)}" if view.unshown else ""


def _implied(body: str) -> Element:
    """The region that the text leaves out. Without a body, the operation's `kind` names one."""

    def read(reader: OpReader, draft: Draft) -> None:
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


def _read_maps(reader: OpReader, draft: Draft) -> None:
    if reader.accept("indexing_maps"):
        reader.expect("=")
        draft.properties["indexing_maps"] = reader.attribute()


def _write_maps(writer: OpWriter, view: OpView) -> str:
    maps = view.op.get("indexing_maps") or ""
    if view.op.name != "linalg.contract" and maps == default_maps(view.op):
        return ""
    return f" indexing_maps = {writer.attribute(maps)}"


_MAPS = Element(_read_maps, _write_maps, "indexing_maps")


def _named(name: str, named: Named) -> Definition:
    if name in _WITH_OWN_MAPS:
        return _with_maps("$cast?:cast", _MAPS, body=named.body, complete=_with_default_maps)
    properties = "$strides? $dilations?" if named.strided else "$cast?:cast" * (name == "copy")
    return Definition(
        f"{properties} {_STRUCTURED}",
        "attrs()",
        OPERANDS,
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
        OPERANDS,
        _implied(body),
        "arrow(results)",
        ends_in=_YIELD,
        body_apart=True,
        complete=complete,
    )


def _moving(name: str) -> Definition:
    return Definition(
        f"%inputs:ranked %outputs:ranked ${name}:array {{}} -> %results*:tensor",
        OPERANDS,
        _implied("a"),
        TENSOR_RESULTS,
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
        OPERANDS,
        Element(_read_extra_attributes, _write_extra_attributes),
        " region() arrow(results)",
        ends_in=_YIELD,
        body_apart=True,
    ),
    "yield": Definition("%values*", "{ %values}attrs(){ : type(values)}"),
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
        PAYLOAD,
        TENSOR_RESULTS,
        "attrs()",
        LONG_BODY,
        ends_in=_YIELD,
        complete=with_init_argument,
    ),
    "reduce": Definition(
        "%inputs*:ranked %outputs*:ranked $dimensions:array {} -> %results*:tensor",
        PAYLOAD,
        TENSOR_RESULTS,
        " dimensions = $dimensions attrs()",
        LONG_BODY,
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
