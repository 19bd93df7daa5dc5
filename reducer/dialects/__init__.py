"""What we know of particular dialects: every `Dialect` that a file in this folder defines.

Another package adds one by naming a `Dialect` in the entry-point group `reducer.dialects`.
"""

import functools
import importlib
import pkgutil
from dataclasses import replace

from reducer.dialects.dialect import Dialect, Rule
from reducer.dialects.guard import with_guards
from reducer.plugins import load_plugins

__all__ = ["Dialect", "Rule", "dialect_of"]

PLUGIN_GROUP = "reducer.dialects"


@functools.cache
def dialect_of(operation_name: str) -> Dialect:
    """Return what is known of an operation's dialect, which may be nothing."""
    name = operation_name.partition(".")[0]
    known = [one for one in _all_dialects() if one.name == name]
    # The first to describe a dialect gives its traits; later ones add rules.
    rules: dict[str, list[Rule]] = {}
    for dialect in known:
        for key, added in dialect.rules.items():
            rules.setdefault(key, []).extend(added)
    return replace(known[0], rules=rules) if known else Dialect(name)


@functools.cache
def _all_dialects() -> list[Dialect]:
    files = [
        importlib.import_module(f"{__name__}.{f.name}") for f in pkgutil.iter_modules(__path__)
    ]
    ours = [one for file in files for one in vars(file).values() if isinstance(one, Dialect)]
    return [*ours, *filter(None, map(with_guards, load_plugins(PLUGIN_GROUP, Dialect)[0]))]
