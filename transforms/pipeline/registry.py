"""Finds passes by name: ours, those of installed packages, and those in files that a user names."""

import importlib
import runpy
from collections.abc import Iterable, Iterator
from pathlib import Path

from transforms.passes import PASS_MODULES
from transforms.pipeline.definition import Pass

PLUGIN_GROUP = "transforms.passes"


class Registry:
    def __init__(self, files: Iterable[str] = ()) -> None:
        self._loaded = [found for file in files for found in _passes_in(file)]

    def find(self, name: str) -> Pass:
        """Return the pass, or raise ValueError."""
        if found := _named(name, self._loaded):
            return found
        if name in PASS_MODULES:
            return _built_in(PASS_MODULES[name])
        installed, errors = _installed()
        if found := _named(name, installed):
            return found
        raise ValueError("; ".join([f"'{name}' does not refer to a registered pass", *errors]))

    def __iter__(self) -> Iterator[Pass]:
        ours = map(_built_in, set(PASS_MODULES.values()))
        return iter(sorted([*self._loaded, *ours, *_installed()[0]], key=lambda one: one.name))


def _named(name: str, passes: Iterable[Pass]) -> Pass | None:
    return next((one for one in passes if name in (one.name, *one.aliases)), None)


def _built_in(module: str) -> Pass:
    found: Pass = importlib.import_module(module).PASS
    return found


def _installed() -> tuple[list[Pass], list[str]]:
    # Looking through the installed packages would take a third of the start-up time.
    from reducer.plugins import load_plugins

    return load_plugins(PLUGIN_GROUP)


def _passes_in(file: str) -> list[Pass]:
    try:
        names = runpy.run_path(file, run_name=Path(file).stem)
    except Exception as error:
        raise ValueError(f"cannot load passes from {file}: {error!r}") from error
    passes = [value for value in names.values() if isinstance(value, Pass)]
    if not passes:
        raise ValueError(f"{file} defines no Pass")
    return passes
