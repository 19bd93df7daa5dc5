"""What we know of particular dialects.

Another package adds one by naming a `Dialect` in the entry-point group `reducer.dialects`.
"""

import functools
from dataclasses import replace

from reducer.dialects import affine, arith, gpu, linalg, llvm, plain, scf, stablehlo, test
from reducer.dialects.dialect import Dialect, Rule
from reducer.plugins import load_plugins

__all__ = ["Dialect", "Rule", "dialect_of"]

PLUGIN_GROUP = "reducer.dialects"

_BUILT_IN = (
    affine.DIALECT,
    arith.DIALECT,
    gpu.DIALECT,
    linalg.DIALECT,
    llvm.DIALECT,
    scf.DIALECT,
    stablehlo.DIALECT,
    test.DIALECT,
    *plain.DIALECTS,
)


@functools.cache
def dialect_of(operation_name: str) -> Dialect:
    """Return what is known of an operation's dialect, which may be nothing."""
    name = operation_name.partition(".")[0]
    known = [one for one in (*_BUILT_IN, *load_plugins(PLUGIN_GROUP)[0]) if one.name == name]
    # The first to describe a dialect gives its traits; later ones add rules.
    rules: dict[str, list[Rule]] = {}
    for dialect in known:
        for key, added in dialect.rules.items():
            rules.setdefault(key, []).extend(added)
    return replace(known[0], rules=rules) if known else Dialect(name)
