"""What we know of particular dialects: every `Dialect` that a file in this folder defines.

Another package adds one by naming a `Dialect` in the entry-point group `reducer.dialects`.
"""

import functools
import importlib
import pkgutil
from dataclasses import replace

from reducer.dialects.dialect import Dialect, Rule
from reducer.dialects.guard import with_guards
from reducer.ir.traits import Trait, with_trait
from reducer.plugins import load_plugins

__all__ = ["Dialect", "Rule", "Trait", "dialect_of", "has_trait"]

PLUGIN_GROUP = "reducer.dialects"


@functools.cache
def dialect_of(operation_name: str) -> Dialect:
    """Return what is known of an operation's dialect, which may be nothing."""
    return _dialect_named(operation_name.partition(".")[0])


@functools.cache
def _dialect_named(name: str) -> Dialect:
    known = [one for one in _all_dialects() if one.name == name]
    # The first to describe a dialect gives its traits; later ones add rules.
    rules: dict[str, list[Rule]] = {}
    for dialect in known:
        for key, added in dialect.rules.items():
            rules.setdefault(key, []).extend(added)
    first = known[0] if known else Dialect(name)
    traits = {trait: {*with_trait(trait), *first.traits.get(trait, ())} for trait in Trait}
    traits[Trait.ISOLATED].update(first.isolated or ())
    traits[Trait.NO_TERMINATOR].update(first.without_terminator)
    traits[Trait.UNDEFINED].update(first.undefined)
    return replace(
        first,
        rules=rules,
        traits=traits,
        isolated=None if first.isolated is None else traits[Trait.ISOLATED],
        without_terminator=traits[Trait.NO_TERMINATOR],
        undefined=traits[Trait.UNDEFINED],
    )


def has_trait(operation_name: str, *traits: Trait) -> bool:
    """Say whether an operation is declared to have any of the traits."""
    declared = dialect_of(operation_name).traits
    return any(operation_name in declared[trait] for trait in traits)


@functools.cache
def _all_dialects() -> list[Dialect]:
    files = [
        importlib.import_module(f"{__name__}.{f.name}") for f in pkgutil.iter_modules(__path__)
    ]
    ours = [one for file in files for one in vars(file).values() if isinstance(one, Dialect)]
    return [*ours, *filter(None, map(with_guards, load_plugins(PLUGIN_GROUP, Dialect)[0]))]
