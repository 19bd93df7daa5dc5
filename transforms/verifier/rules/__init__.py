"""What particular operations must meet beyond their signature, by dialect.

A module's `ALONE` rules see an operation with its groups, and of its regions only the `outline`,
so that one verdict serves all that look alike. Its `IN_CONTEXT` rules see what surrounds it.
"""

import functools
import importlib
from collections.abc import Callable
from typing import Any

from reducer.ir.tree import Operation
from transforms.syntax.dialects import definition_of
from transforms.syntax.signature import Groups
from transforms.verifier.context import VerifyContext

Rule = Callable[[Operation, Groups], None]
ContextRule = Callable[[Operation, VerifyContext], None]

_MODULES = {
    "affine": "affine",
    "arith": "arith",
    "bufferization": "shaped",
    "cf": "calls",
    "func": "calls",
    "linalg": "linalg",
    "memref": "shaped",
    "scf": "scf",
    "tensor": "shaped",
}


@functools.lru_cache(maxsize=1 << 12)
def rules_of(name: str) -> tuple[Rule | None, ContextRule | None]:
    dialect = name.partition(".")[0]
    if dialect not in _MODULES or not definition_of(name):
        return None, None
    module = importlib.import_module(f"{__name__}.{_MODULES[dialect]}")
    return _entry(module.ALONE, name), _entry(getattr(module, "IN_CONTEXT", {}), name)


def _entry(table: dict[str, Any], name: str) -> Any:
    return next((rule for names, rule in table.items() if name in names.split()), None)
