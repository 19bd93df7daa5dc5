"""Buffers."""

from transforms.syntax.builtin_text import shaped
from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.dialects.shaped import SLICE, conversion, shared_operations
from transforms.syntax.draft import Draft, OpView
from transforms.syntax.format import Element
from transforms.syntax.op_asm import OpReader, OpWriter
from transforms.syntax.types import extents

_PLACE = "%source:memref %indices*=index"
_HINTS = "$nontemporal?:bool $alignment?:i64"


def initial_value_type(memref: str) -> str:
    ranked = shaped(memref)
    return str(ranked._replace(kind="tensor", extras=())) if ranked else memref


def _read_global(reader: OpReader, draft: Draft) -> None:
    type_ = draft.properties["type"] = reader.type()
    if not reader.accept("="):
        return
    if reader.accept("uninitialized"):
        draft.properties["initial_value"] = ""
    elif reader.at("#"):
        draft.properties["initial_value"] = reader.untyped_attribute()
    else:
        draft.properties["initial_value"] = reader.untyped_attribute(initial_value_type(type_))


def _write_global(_writer: OpWriter, view: OpView) -> str:
    type_, value = view.op.get("type") or "", view.op.get("initial_value")
    if value is None:
        return type_
    return f"{type_} = {value.removesuffix(f' : {initial_value_type(type_)}') or 'uninitialized'}"


def _read_same_results(_reader: OpReader, draft: Draft) -> None:
    draft.types["results"] = draft.types["sources"]


def _read_dma(reader: OpReader, draft: Draft) -> None:
    """The operands are one group, whose memrefs stand out by their type."""

    def access() -> None:
        memrefs.append(len(uses))
        uses.extend([reader.use(), *reader.enclosed("[]", reader.use)])

    uses, memrefs = draft.operands.setdefault("operands", []), list[int]()
    for read in (access, access, lambda: uses.append(reader.use())):
        read()
        reader.expect(",")
    access()
    if reader.accept(","):
        uses += reader.uses()
    draft.attributes.update(reader.dictionary())
    types = draft.types["operands"] = ["index"] * len(uses)
    for mark, index in zip(":,,", memrefs, strict=True):
        reader.expect(mark)
        types[index] = reader.type()


def _write_dma(writer: OpWriter, view: OpView) -> str:
    rest, pieces, types = view.op.operands, [], []
    while rest:
        first, rank = rest[0], len(extents(rest[0].type))
        if first.type == "index":
            pieces.append(writer.names[first])
        else:
            pieces.append(f"{writer.names[first]}[{writer.values(rest[1 : rank + 1])}]")
            types.append(first.type)
        rest = rest[rank + 1 :]
    attributes = f" {writer.dictionary(view.unshown)}" if view.unshown else ""
    return f" {', '.join(pieces)}{attributes} : {', '.join(types)}"


MEMREF: Dialect = {
    **shared_operations("memref", "subview"),
    "alloc alloca": Definition(
        "%sizes*=index %symbols*=index $alignment?:i64 -> %result:memref",
        "(%sizes){[%symbols]}attrs() : type(result)",
    ),
    "realloc": Definition(
        "%source:memref %size?=index $alignment?:i64 -> %result:memref",
        " %source{(%size)}attrs() : type(source) to type(result)",
    ),
    "dealloc": Definition("%source:any_memref", " %source attrs() : type(source)"),
    "load": Definition(
        f"{_PLACE} {_HINTS} -> %result=element%source", " %source[%indices]attrs() : type(source)"
    ),
    "store": Definition(
        f"%value=element%source {_PLACE} {_HINTS}",
        " %value, %source[%indices]attrs() : type(source)",
    ),
    "copy": Definition(
        "%source:any_memref %target:any_memref",
        " %source, %target attrs() : type(source) to type(target)",
    ),
    "memory_space_cast": conversion("any_memref", "any_memref"),
    "reinterpret_cast": Definition(
        f"%source:any_memref {SLICE} -> %result:memref",
        " %source to offset: mixed(offsets, static_offsets), sizes: mixed(sizes, static_sizes),"
        " strides: mixed(strides, static_strides)attrs() : type(source) to type(result)",
    ),
    "view": Definition(
        "%source:memref %shift=index %sizes*=index -> %result:memref",
        " %source[%shift][%sizes]attrs() : type(source) to type(result)",
    ),
    "transpose": Definition(
        "%source:memref $permutation:bare_map -> %result:memref",
        " %source $permutation attrs() : type(source) to type(result)",
    ),
    "assume_alignment": Definition(
        "%source:memref $alignment:i32 -> %result?=%source",
        " %source, $alignment attrs() : type(source)",
    ),
    "distinct_objects": Definition(
        "%sources*:memref -> %results*",
        " %sources attrs() : type(sources)",
        Element(_read_same_results, lambda _writer, _view: ""),
    ),
    "extract_aligned_pointer_as_index": Definition(
        "%source:any_memref -> %result=index", " %source : type(source) -> type(result)attrs()"
    ),
    "extract_strided_metadata": Definition(
        "%source:memref -> %results*", " %source : type(source) -> type(results)attrs()"
    ),
    "global": Definition(
        "$sym_name:name $sym_visibility?:visibility $type $initial_value? $constant?:unit "
        "$alignment?:i64",
        "{ $sym_visibility}{ constant$constant} $sym_name : ",
        Element(_read_global, _write_global, "type initial_value"),
        "attrs()",
    ),
    "get_global": Definition("$name:symbol -> %result:memref", " $name : type(result)attrs()"),
    "prefetch": Definition(
        f"{_PLACE} $isWrite:access $localityHint:i32 $isDataCache:cache",
        " %source[%indices], $isWrite, locality<$localityHint>, $isDataCache"
        " attrs() : type(source)",
    ),
    "atomic_rmw": Definition(
        f"$kind:atomic %value=element%source {_PLACE} -> %result=%value",
        " $kind %value, %source[%indices]attrs() : function(value source, result)",
    ),
    "generic_atomic_rmw": Definition(
        f"{_PLACE} {{}} -> %result=element%source",
        " %source[%indices] : type(source) region()attrs()",
        ends_in="memref.atomic_yield",
    ),
    "atomic_yield": Definition(
        "%value",
        " %value attrs() : type(value)",
        parents="memref.generic_atomic_rmw",
    ),
    "alloca_scope": Definition(
        "{} -> %results*",
        "arrow(results) region(memref.alloca_scope.return)attrs()",
        ends_in="memref.alloca_scope.return",
    ),
    "alloca_scope.return": Definition(
        "%values*",
        "attrs(){ %values : type(values)}",
        parents="memref.alloca_scope",
    ),
    "dma_start": Definition("%operands*", Element(_read_dma, _write_dma)),
    "dma_wait": Definition(
        f"{_PLACE} %count=index", " %source[%indices], %count attrs() : type(source)"
    ),
}
