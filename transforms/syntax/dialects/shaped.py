"""Operations that tensors and memrefs have alike."""

from reducer.ir.tree import Operation
from reducer.ir.types import integer_array
from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.types import DYNAMIC, extents

SLICE = (
    "%offsets*=index %sizes*=index %strides*=index "
    "$static_offsets:array $static_sizes:array $static_strides:array"
)
SLICE_FORMAT = (
    "mixed(offsets, static_offsets) mixed(sizes, static_sizes) mixed(strides, static_strides)"
)


def conversion(source: str, result: str) -> Definition:
    return Definition(
        f"%source:{source} -> %result:{result}", " %source attrs() : type(source) to type(result)"
    )


def _with_output_shape(op: Operation) -> Operation:
    """Before LLVM 19, only the result's type told the shape."""
    if "static_output_shape" in op.properties or not op.results:
        return op
    shape = [int(it) if it.isdecimal() else DYNAMIC for it in extents(op.results[0].type)]
    return op.updated({"static_output_shape": integer_array(shape)})


def shared_operations(kind: str, slice_name: str) -> Dialect:
    into = "attrs() : type(source) into type(result)"
    return {
        "cast": conversion(f"any_{kind}", f"any_{kind}"),
        "rank": Definition(
            f"%source:any_{kind} -> %result=index", " %source attrs() : type(source)"
        ),
        "dim": Definition(
            f"%source:any_{kind} %index=index -> %result=index",
            "attrs() %source, %index : type(source)",
        ),
        "reshape": Definition(
            f"%source:any_{kind} %shape:{kind} -> %result:any_{kind}",
            " %source(%shape)attrs() : function(source shape, result)",
        ),
        "collapse_shape": Definition(
            f"%source:{kind} $reassociation:groups -> %result:{kind}",
            f" %source $reassociation {into}",
        ),
        "expand_shape": Definition(
            f"%source:{kind} %shape*=index $reassociation:groups $static_output_shape:array "
            f"-> %result:{kind}",
            f" %source $reassociation{{ output_shape mixed(shape, static_output_shape)}}{into}",
            complete=_with_output_shape,
        ),
        slice_name: Definition(
            f"%source:{kind} {SLICE} -> %result:{kind}",
            f" %source {SLICE_FORMAT}attrs() : type(source) to type(result)",
        ),
    }
