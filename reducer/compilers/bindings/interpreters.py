"""Finds the Python that a test uses, which is seldom ours."""

import ast
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from interestingness.fork_server import preload
from interestingness.fork_server.python_command import is_python, shebang_of
from reducer.compilers.finder import Scan

# Each of these runs a command in the project's `.venv`.
_PROJECT_RUNNERS = {"uv", "poetry", "pdm"}
_AFFECTS_IMPORTS = re.compile(r"PYTHON\w+|(?:DY)?LD_\w+|TRITON_\w+")


@dataclass(frozen=True)
class Interpreter:
    path: str
    env: Mapping[str, str] = field(default_factory=lambda: dict(os.environ))
    script: Path | None = None
    """The test's Python script, which may add to the import path."""
    imports: tuple[str, ...] = ()
    """The top-level packages that the test's scripts import."""

    def path_setup(self) -> str:
        """Return code that lets this interpreter find what the script finds."""
        if not self.script:
            return ""
        leading = preload.leading_statements(self.script)
        settings = [each for each in leading if not preload.imports_library(each)]
        folder = f"import sys\nsys.path.insert(0, {str(self.script.resolve().parent)!r})\n"
        return folder + preload.as_code(settings, self.script)


def interpreters_of(scan: Scan) -> list[Interpreter]:
    """Return those that the test's words and shebangs name, the likeliest first."""
    scripts = [each for each in scan.scripts if each.suffix == ".py" or _shebang_python(each)]
    nodes = (
        node
        for script in scripts
        for node in (*preload.leading_statements(script), *ast.walk(preload.parse_script(script)))
    )
    imports = tuple(dict.fromkeys(name for node in nodes for name in preload.imported_by(node)))
    settings = {k: v for k, v in scan.variables.items() if _AFFECTS_IMPORTS.fullmatch(k)}
    paths = dict.fromkeys(filter(None, map(scan.locate, _programs(scan, scripts))))
    if scripts and not paths:  # As for a test script without a shebang.
        paths = dict.fromkeys(filter(None, [scan.locate("python3")]))
    script = next(iter(scripts), None)
    return [Interpreter(path, os.environ | settings, script, imports) for path in paths]


def _programs(scan: Scan, scripts: list[Path]) -> Iterator[str]:
    for word in scan.words:
        if word.endswith("/activate"):
            yield os.path.join(os.path.dirname(word), "python")
        elif os.path.basename(word) in _PROJECT_RUNNERS:
            yield ".venv/bin/python"
        elif is_python(word):
            yield word
    yield from filter(None, map(_shebang_python, scripts))


def _shebang_python(script: Path) -> str | None:
    return next(filter(is_python, shebang_of(script)), None)
