"""The start of a Python script that is the same for every candidate, and so can run once."""

import ast
import re
import sys
from collections.abc import Generator, Iterator
from contextlib import suppress
from pathlib import Path

# What may prepare for an import, as in `os.environ["XLA_FLAGS"] = ...` or `sys.path.insert(...)`.
_HARMLESS_CALL = re.compile(
    r"os\.(?:getenv|environ\.\w+|path\.\w+)|sys\.path\.\w+|str|(?:pathlib\.)?Path|.*\.resolve"
)
_DIFFERS_BY_RUN = re.compile(r"\b(?:argv|stdin)\b")


def leading_statements(script: Path) -> list[ast.stmt]:
    """Return the imports and settings before the script's first other statement.

    The script's own modules may read the candidate as they load. So each gives way to its own
    leading statements, and only libraries are imported.
    """
    return list(_leading(script, script.resolve().parent, set()))


def imported_by(statement: ast.AST) -> list[str]:
    """Return the top-level packages that a statement imports."""
    if isinstance(statement, ast.Import):
        return [alias.name.partition(".")[0] for alias in statement.names]
    if isinstance(statement, ast.ImportFrom) and statement.module and not statement.level:
        return [statement.module.partition(".")[0]]
    return []


def imports_library(statement: ast.stmt) -> bool:
    return not sys.stdlib_module_names.issuperset(imported_by(statement))


def as_code(statements: list[ast.stmt], script: Path) -> str:
    """Return code that runs as many of the statements as succeed."""
    body = "".join(f"    {ast.unparse(statement)}\n" for statement in statements)
    return f"try:\n    __file__ = {str(script)!r}\n{body}except Exception:\n    pass\n"


def parse_script(script: Path) -> ast.Module:
    """Return an empty module for a file that is not Python."""
    with suppress(OSError, SyntaxError, ValueError):
        return ast.parse(script.read_bytes())
    return ast.Module([], [])


def _leading(file: Path, folder: Path, seen: set[Path]) -> Generator[ast.stmt, None, bool]:
    """Yield the statements, and return whether the file holds nothing else."""
    seen.add(file)
    for statement in _one_import_each(parse_script(file).body):
        names = imported_by(statement)
        if own := names and _own_module(names[0], folder):
            if own not in seen and not (yield from _leading(own, folder, seen)):
                return False
        elif names == ["__future__"] or _only_defines(statement):
            continue
        elif names or _is_setting(statement):
            yield statement
        else:
            return False
    return True


def _one_import_each(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (ast.Import([alias]) for alias in statement.names)
        else:
            yield statement


def _own_module(name: str, folder: Path) -> Path | None:
    return next(filter(Path.exists, (folder / f"{name}.py", folder / name / "__init__.py")), None)


def _only_defines(statement: ast.stmt) -> bool:
    if isinstance(statement, ast.Expr):
        return isinstance(statement.value, ast.Constant)
    return isinstance(statement, ast.FunctionDef) and not statement.decorator_list


def _is_setting(statement: ast.stmt) -> bool:
    calls = [node.func for node in ast.walk(statement) if isinstance(node, ast.Call)]
    return (
        isinstance(statement, ast.Assign | ast.Expr)
        and all(_HARMLESS_CALL.fullmatch(ast.unparse(call)) for call in calls)
        and not _DIFFERS_BY_RUN.search(ast.unparse(statement))
    )
