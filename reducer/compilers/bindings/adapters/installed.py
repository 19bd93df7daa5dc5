"""Which packages of this interpreter hold MLIR bindings. None of them is imported."""

from __future__ import annotations

import importlib.metadata
import importlib.util
import json
import sys
from collections.abc import Iterator
from pathlib import Path


def print_packages(*imported: str) -> None:
    """Print their names as JSON. An editable install is found only if `imported` names it."""
    tops = [top for folder in sys.path for top in sorted(Path(folder).glob("*/"))]
    for name in imported:
        if name not in sys.modules and (spec := importlib.util.find_spec(name)):
            tops += map(Path, spec.submodule_search_locations or ())
    print(json.dumps(list(dict.fromkeys(name for top in tops for name in _packages_in(top)))))


def _packages_in(top: Path) -> Iterator[str]:
    if not top.name.isidentifier():
        return
    if top.name == "triton" and (top / "_C").is_dir():
        yield top.name
    for libraries in (*top.glob("_mlir_libs"), *top.glob("*/_mlir_libs")):
        if libraries.with_name("ir.py").exists():
            yield ".".join(libraries.parent.relative_to(top.parent).parts)


def print_version(package: str) -> None:
    print(*wheels_of(package), sep="\n")


def wheels_of(package: str) -> Iterator[str]:
    """Yield the name and version of each wheel that has a part in the package."""
    folder = package.replace(".", "/") + "/"
    for wheel in importlib.metadata.distributions():
        if f"\n{folder}" in "\n" + (wheel.read_text("RECORD") or ""):
            yield f"{wheel.metadata['Name']} {wheel.version}"
