"""Tensors, and the few questions about their shapes that programs on them ask."""

from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.dialects.shaped import SLICE, SLICE_FORMAT, conversion, shared_operations

_INSERT_SLICE = f"%source:tensor %dest:tensor {SLICE}"
_INSERT_FORMAT = f" %source into %dest {SLICE_FORMAT}attrs() : type(source) into type(dest)"

TENSOR: Dialect = {
    **shared_operations("tensor", "extract_slice"),
    "bitcast": conversion("any_tensor", "any_tensor"),
    "empty": Definition("%sizes*=index -> %result:tensor", "(%sizes)attrs() : type(result)"),
    "extract": Definition(
        "%source:tensor %indices*=index -> %result=element%source",
        " %source[%indices]attrs() : type(source)",
    ),
    "insert": Definition(
        "%value=element%source %source:tensor %indices*=index -> %result=%source",
        " %value into %source[%indices]attrs() : type(source)",
    ),
    "insert_slice": Definition(f"{_INSERT_SLICE} -> %result=%dest", _INSERT_FORMAT),
    "parallel_insert_slice": Definition(
        _INSERT_SLICE, _INSERT_FORMAT, parents="scf.forall.in_parallel"
    ),
    "from_elements": Definition(
        "%elements*=element%result -> %result:tensor", "{ %elements}attrs() : type(result)"
    ),
    "splat": Definition(
        "%value=element%result %sizes*=index -> %result:tensor",
        " %value{[%sizes]}attrs() : type(result)",
    ),
    "concat": Definition(
        "$dim:i64 %inputs*:tensor -> %result:tensor",
        " dim($dim) %inputs attrs() : function(inputs, result)",
    ),
    "gather": Definition(
        "%source:tensor %indices:tensor $gather_dims:array $unique?:unit -> %result:tensor",
        " %source[%indices] gather_dims($gather_dims){ unique$unique}attrs()"
        " : function(source indices, result)",
    ),
    "scatter": Definition(
        "%source:tensor %dest:tensor %indices:tensor $scatter_dims:array $unique?:unit "
        "-> %result:tensor",
        " %source into %dest[%indices] scatter_dims($scatter_dims){ unique$unique}attrs()"
        " : function(source dest indices, result)",
    ),
    "generate": Definition(
        "%sizes*=index {} -> %result:tensor",
        "{ %sizes} region()attrs() : type(result)",
        ends_in="tensor.yield",
    ),
    "pad": Definition(
        "%source:tensor %low*=index %high*=index $static_low:array $static_high:array "
        "$nofold?:unit {} -> %result:tensor",
        " %source{ nofold$nofold} low mixed(low, static_low) high mixed(high, static_high)"
        " region()attrs() : type(source) to type(result)",
        ends_in="tensor.yield",
    ),
    "yield": Definition(
        "%value",
        " %value attrs() : type(value)",
        parents="tensor.generate tensor.pad",
    ),
}

SHAPE: Dialect = {
    "shape_of to_extent_tensor": Definition(
        "%source -> %result", " %source attrs() : type(source) -> type(result)"
    ),
    "broadcast": Definition(
        "%shapes* $error?:string -> %result", " %shapes attrs() : type(shapes) -> type(result)"
    ),
}
