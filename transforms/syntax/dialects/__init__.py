"""The table of dialects. A module is imported when a file first names its dialect."""

import functools
import importlib

from transforms.syntax.definition import Definition

_MODULES = {
    "affine": "affine:AFFINE",
    "arith": "arith:ARITH",
    "bufferization": "bufferization:BUFFERIZATION",
    "builtin": "builtin:BUILTIN",
    "cf": "cf:CF",
    "complex": "arith:COMPLEX",
    "func": "func:FUNC",
    "index": "arith:INDEX",
    "linalg": "linalg:LINALG",
    "math": "arith:MATH",
    "memref": "memref:MEMREF",
    "reducer": "builtin:REDUCER",
    "scf": "scf:SCF",
    "shape": "tensor:SHAPE",
    "tensor": "tensor:TENSOR",
    "ub": "builtin:UB",
}

RENAMED = {
    "arith.maxf": "arith.maximumf",
    "arith.minf": "arith.minimumf",
    "bufferization.to_memref": "bufferization.to_buffer",
    "tensor.pack": "linalg.pack",
    "tensor.unpack": "linalg.unpack",
}
"""Today's name for what older releases spell in custom syntax."""

_CRASH = Definition("%operands* -> %results*")


@functools.lru_cache(maxsize=1 << 12)
def definition_of(name: str) -> Definition | None:
    dialect, _, rest = name.partition(".")
    if dialect not in _MODULES:
        return _CRASH if name.startswith("test.op_crash") else None
    module, _, table = _MODULES[dialect].partition(":")
    definitions = getattr(importlib.import_module(f"{__name__}.{module}"), table)
    return next((found for names, found in definitions.items() if rest in names.split()), None)
