"""Finds the search's fitted constants in its source, and lets each be switched off at run time."""

import ast
import gc
import importlib
import pkgutil
from collections.abc import Iterator
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import NamedTuple

import reducer
from reducer.edit import Edit
from reducer.search.steps import USUAL_ODDS

_WITH_ODDS = ("reducer.moves.", "reducer.dialects.")
_SEARCH = [
    f"reducer.search.{name}" for name in ("batches", "forecast", "natural", "planner", "ranges")
]
_OUTLINE = "reducer.editing.outline"
_HOOK = "_ablated"


class Variant(NamedTuple):
    constant: str
    """A name in the search, or the file, line, column and text of one use."""
    value: float


class Switchboard:
    """Rewrites the loaded functions, for good, so that they ask it for each constant."""

    def __init__(self) -> None:
        self.variants: dict[Variant, None] = {}
        self.active: Variant | None = None
        self.consulted: set[str] = set()
        names = [found.name for found in pkgutil.walk_packages(reducer.__path__, "reducer.")]
        chosen = [name for name in names if name.startswith((*_WITH_ODDS, *_SEARCH, _OUTLINE))]
        modules = map(importlib.import_module, chosen)
        codes = {_place(code): code for module in modules for code in self._compiled(module)}
        for function in gc.get_objects():
            if type(function) is FunctionType:
                function.__code__ = codes.get(_place(function.__code__), function.__code__)

    def _value(self, constant: str, fitted: float) -> float:
        self.consulted.add(constant)
        return self.active.value if self.active and self.active.constant == constant else fitted

    def _compiled(self, module: ModuleType) -> Iterator[CodeType]:
        variants, path = self.variants, Path(str(module.__file__))

        class Hooks(ast.NodeTransformer):
            def visit(self, node: ast.AST) -> ast.AST:
                if not isinstance(node, ast.Name | ast.Constant):
                    return self.generic_visit(node)
                if not (found := _variants(module, node)):
                    return node
                variants.update(dict.fromkeys(found))
                hook = ast.Name(_HOOK, ast.Load())
                return ast.Call(hook, [ast.Constant(found[0].constant), node], [])

        tree = ast.parse(path.read_text())
        for node in ast.walk(tree):
            if isinstance(node, ast.FunctionDef):
                for statement in node.body:
                    Hooks().visit(statement)
        setattr(module, _HOOK, self._value)
        return _nested(compile(ast.fix_missing_locations(tree), path, "exec"))


def _variants(module: ModuleType, node: ast.Name | ast.Constant) -> list[Variant]:
    """Odds become the default and weights 1. A threshold is set too low, then too high, to act."""
    text, has_odds = ast.unparse(node), module.__name__.startswith(_WITH_ODDS)
    value = getattr(module, text, None) if isinstance(node, ast.Name) else node.value
    if isinstance(node, ast.Name) and not has_odds and text != "USUAL_ODDS":
        if type(value) is int:
            return [Variant(text, 1), Variant(text, 100 * value)]
        return [Variant(text, 0), Variant(text, 1)] if type(value) is float else []
    if type(value) is not float:
        return []
    usual = Edit().odds if has_odds else USUAL_ODDS
    neutral = usual if value < 1 and module.__name__ != _OUTLINE else 1
    place = f"{module.__name__.rpartition('.')[2]}:{node.lineno}:{node.col_offset} {text}"
    return [Variant(place, neutral)] if value not in (0, neutral) else []


def _nested(code: CodeType) -> Iterator[CodeType]:
    for inner in code.co_consts:
        if isinstance(inner, CodeType) and not inner.co_name.startswith("<"):
            yield inner
            yield from _nested(inner)


def _place(code: CodeType) -> tuple[str, str, int]:
    return code.co_filename, code.co_qualname, code.co_firstlineno
