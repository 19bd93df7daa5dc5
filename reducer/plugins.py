"""Finds what other installed packages add, and keeps their faults from ending a reduction."""

import functools
from collections.abc import Callable
from importlib import metadata
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

faults: dict[str, str] = {}
"""The first fault of each plug-in, in any group, as a message."""

# Each look reads every installed package's metadata.
_entry_points = functools.cache(metadata.entry_points)


@functools.cache
def load_plugins(group: str, kind: type = object) -> tuple[list[Any], list[str]]:
    """Return the objects in an entry-point group, and a message for each that failed to load."""
    loaded, errors = [], []
    for entry in sorted(_entry_points().select(group=group), key=lambda entry: entry.name):
        try:
            if not isinstance(found := entry.load(), kind):
                raise TypeError(f"{entry.value} is not a {kind.__name__}")
            loaded.append(found)
        except (Exception, SystemExit) as error:
            errors.append(_note(entry.name, error))
    return loaded, errors


def guarded(plugin: str, function: Callable[P, T], fallback: Callable[P, T]) -> Callable[P, T]:
    """Return a plug-in's function, with `fallback` answering wherever it raises."""

    def call(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            return function(*args, **kwargs)
        except Exception as error:
            _note(plugin, error)
            return fallback(*args, **kwargs)

    return call


def _note(plugin: str, error: BaseException) -> str:
    message = f"plug-in {plugin}: {error!r}"
    faults.setdefault(plugin, message)
    return message
