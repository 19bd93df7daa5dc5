"""A whole reduction in one call."""

from collections.abc import Callable
from pathlib import Path

from interestingness import Function, Test
from reducer.intake.source import UNNAMED, encoded, load_source, read_source
from reducer.ir.printer import print_generic
from reducer.ir.tree import Module
from reducer.options import Listener, Options, Progress, Result
from reducer.session.session import Session


def reduce(
    source: str | bytes | Path | Module,
    test: Callable[[str], bool] | Test | None = None,
    options: Options | None = None,
    *,
    on_progress: Callable[[Progress], object] = Listener.on_progress,
    on_improved: Callable[[str], object] = Listener.on_improved,
    on_note: Callable[[str], None] = Listener.on_note,
) -> Result:
    """Return the smallest form of `source` that `test` still finds interesting.

    A string is IR, not a path. A callable gets each candidate's text, one at a time unless
    `options.jobs` is above 1. Nothing is written or printed. Raises InputError for a bad input or
    option, and `interestingness.Refusal` if the input itself is not interesting.
    """
    options = options or Options()
    if isinstance(source, Module):
        source = print_generic(source)
    name = source if isinstance(source, Path) else UNNAMED
    content = read_source(source) if isinstance(source, Path) else load_source(encoded(source))
    if callable(test):
        test = Function(test, thread_safe=(options.jobs or 1) > 1)
    with Session(
        content, test, options, Listener(on_note, on_progress, on_improved), name
    ) as session:
        return session.reduce()
