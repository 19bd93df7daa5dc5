import functools
from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.index import ModuleIndex
from reducer.editing.view import View
from reducer.ir.parser import parse_generic
from reducer.ir.printer import print_generic
from reducer.ir.tree import Module

# Each try starts the compiler, and smaller modules hardly ever have anything left to fold.
_FEWEST_OPERATIONS = 12


def passes(view: View) -> Iterator[Edit]:
    """Run simplifying passes: the compiler's own, or reduce-opt's where it lacks them."""
    if not view.context.run_passes or len(view.operations) < _FEWEST_OPERATIONS:
        return
    flags = ["--canonicalize", "--cse"]
    if view.symbol_users:
        flags += ["--inline", "--symbol-dce"]
    flags += [flag for name in view.dialects for flag in dialect_of(name).passes]
    for flag in flags:
        run = functools.cache(functools.partial(_after, view, flag))
        yield Edit(detail=(flag, len(view.operations)), replacement=run)


def _after(view: View, flag: str) -> Module | None:
    assert view.context.run_passes
    text = view.context.run_passes(print_generic(view.module), [flag])
    if text is None:
        return None
    module = parse_generic(text, inline_aliases=True)
    # What the search has learnt about an operation still holds for its new copy.
    for name, copies in ModuleIndex(module).instances.items():
        if len(copies) == len(view.instances.get(name, ())):
            for old, new in zip(view.instances[name], copies, strict=True):
                new.uid = old.uid
    return module
