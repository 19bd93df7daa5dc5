"""The user's Python script for a report, since a maintainer cannot run the command without it."""

import ast
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from interestingness.fork_server.python_command import is_python
from reducer.output.local_paths import without_local_paths

_MOST_LINES, _MOST_BYTES = 30, 1 << 14
_PUBLIC_PACKAGES = {"circt", "iree", "jax", "jaxlib", "mlir", "numpy", "torch_mlir", "triton"}
_PRIVATE = re.compile(r"(?i)token|secret|passw|credential|auth|key\b|://|@\w+\.\w|\w{32}")


def users_script(command: Sequence[str]) -> tuple[str, str] | None:
    """Return the script's name, and its code without comments, if it only drives a compiler.

    Anything more may be the user's own work: a long script, one that imports a package of theirs,
    or one that holds a path, an address or what looks like a credential.
    """
    if len(command) < 2 or not is_python(command[0]) or not command[1].endswith(".py"):
        return None
    try:
        with open(command[1], "rb") as file:
            tree = ast.parse(file.read(_MOST_BYTES))
            is_whole = not file.read(1)
    except (OSError, SyntaxError, ValueError):
        return None
    imported: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            imported.append("." * node.level + (node.module or ""))
        elif isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
            node.body = node.body[bool(ast.get_docstring(node)) :] or [ast.Pass()]
    code, packages = ast.unparse(tree), {name.partition(".")[0] for name in imported}
    is_short = is_whole and code.count("\n") < _MOST_LINES
    is_public = packages <= _PUBLIC_PACKAGES | sys.stdlib_module_names and not _PRIVATE.search(code)
    if is_short and is_public and without_local_paths(code, relative_too=True) == code:
        return Path(command[1]).name, code
    return None
