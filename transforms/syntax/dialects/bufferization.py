"""The border between tensors and memrefs."""

from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.dialects.shaped import conversion

_ACCESS = "$restrict?:unit $writable?:unit"
_ACCESS_FORMAT = "{ restrict$restrict}{ writable$writable}"

BUFFERIZATION: Dialect = {
    "alloc_tensor": Definition(
        "%sizes*=index %copy?=%result %hint?=index $memory_space? -> %result:any_tensor",
        "(%sizes){ copy(%copy)}{ size_hint=%hint}attrs() : type(result)",
    ),
    "dealloc_tensor": Definition("%source:any_tensor", " %source attrs() : type(source)"),
    "clone": conversion("any_memref", "any_memref"),
    "to_tensor": Definition(
        f"%source {_ACCESS} -> %result",
        f" %source{_ACCESS_FORMAT}attrs() : type(source) to type(result)",
    ),
    "to_buffer": Definition(
        "%source $read_only?:unit -> %result",
        " %source{ read_only$read_only}attrs() : type(source) to type(result)",
    ),
    "materialize_in_destination": Definition(
        f"%source:any_tensor %dest {_ACCESS} -> %result?",
        f" %source in{_ACCESS_FORMAT} %dest attrs() : function(source dest, result)",
    ),
}
