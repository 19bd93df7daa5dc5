"""The user's files that a command needs, since a maintainer cannot run it without them."""

import ast
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from interestingness.arguments import files_among, is_script
from interestingness.script_file import ScriptFile
from interestingness.shell_reader import descendants, parse
from reducer.compilers.finder import is_compiler
from reducer.output.local_paths import without_local_paths

_MOST_LINES, _MOST_BYTES = 40, 1 << 14
_PUBLIC_PACKAGES = {"circt", "iree", "jax", "jaxlib", "mlir", "numpy", "torch_mlir", "triton"}
_PRIVATE = re.compile(r"(?i)token|secret|passw|credential|auth|key\b|://|\w@\w+\.\w|\w{32}")


class Attachment(NamedTuple):
    name: str
    language: str = ""
    text: str | None = None
    """None if the report only names the file."""


def attachments(words: Sequence[str]) -> list[Attachment]:
    """Return a command's script and the files among its arguments, without their comments.

    A file has no text if it may be the user's own work: it is long, imports a package of theirs,
    or holds a path, an address or what looks like a credential.
    """
    scripts = [word for word in words[:1] if is_script(Path(word)) and not is_compiler(word)]
    files = [*scripts, *files_among(words[1:])]
    # A program that the command starts, as after `env`, is the maintainer's to build.
    own = (f for f in files if is_script(Path(f)) or not os.access(f, os.X_OK) or ".so" in f)
    return [_attachment(Path(file)) for file in dict.fromkeys(own) if not is_compiler(file)]


def _attachment(path: Path) -> Attachment:
    language, text = "", None
    if os.access(path, os.R_OK) and path.stat().st_size < _MOST_BYTES:
        file = ScriptFile(path)
        if path.suffix == ".mlir":
            language, text = "mlir", re.sub(r'("(?:[^"\\\n]|\\.)*")|//.*', r"\1", file.text)
        elif not is_script(path):
            text = file.text if file.text.lstrip().startswith("-") else None  # A file of flags.
        elif file.is_shell:
            language, text = "sh", _shell_without_comments(file.text)
        elif "python" in " ".join(file.interpreter):
            language, text = "python", _python_without_comments(file.text)
    lines = [line.rstrip() for line in (text or "").splitlines() if line.strip()]
    shebang = lines[:1] if language and lines and re.match(r"#! ?/(usr/)?bin/", lines[0]) else []
    code = "\n".join(lines[len(shebang) :])
    is_public = not _PRIVATE.search(code) and without_local_paths(code, relative_too=True) == code
    is_shown = code and is_public and len(lines) <= _MOST_LINES
    return Attachment(path.name, language, "\n".join(lines) if is_shown else None)


def _shell_without_comments(text: str) -> str:
    script = os.fsencode(text)
    for node in reversed(list(descendants(parse(script)))):
        if node.type == "comment" and (node.start_byte or not text.startswith("#!")):
            script = script[: node.start_byte] + script[node.end_byte :]
    return os.fsdecode(script)


def _python_without_comments(text: str) -> str | None:
    """Return None for a script that imports a package of the user's."""
    try:
        tree = ast.parse(text)
    except (SyntaxError, ValueError):
        return None
    imported: list[str] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imported += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            imported.append("." * node.level + (node.module or ""))
        elif isinstance(node, ast.Module | ast.FunctionDef | ast.ClassDef):
            node.body = node.body[bool(ast.get_docstring(node)) :] or [ast.Pass()]
    packages = {name.partition(".")[0] for name in imported}
    return ast.unparse(tree) if packages <= _PUBLIC_PACKAGES | sys.stdlib_module_names else None
