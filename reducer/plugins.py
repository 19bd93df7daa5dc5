"""Finds what other installed packages add."""

import functools
from importlib import metadata
from typing import Any

# Each look reads every installed package's metadata.
_entry_points = functools.cache(metadata.entry_points)


@functools.cache
def load_plugins(group: str) -> tuple[list[Any], list[str]]:
    """Return the objects in an entry-point group, and a message for each that failed to load."""
    loaded, errors = [], []
    for entry in sorted(_entry_points().select(group=group), key=lambda entry: entry.name):
        try:
            loaded.append(entry.load())
        except Exception as error:
            errors.append(f"plug-in {entry.name}: {error!r}")
    return loaded, errors
