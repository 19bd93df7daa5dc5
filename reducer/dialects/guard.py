"""Makes a plug-in's dialect answer as an unknown one would, wherever its code raises."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from reducer.dialects.dialect import Dialect, FunctionTypes, Rule, Slot
from reducer.ir.tree import Operation
from reducer.plugins import guarded


def with_guards(dialect: Dialect) -> Dialect | None:
    """Return None if the description itself is malformed."""
    return guarded(dialect.name, _with_guards, lambda dialect: None)(dialect)


def _with_guards(dialect: Dialect) -> Dialect | None:
    def guarded_rule(rule: Rule) -> Rule:
        return guarded(dialect.name, lambda op: list(rule(op)), lambda op: [])

    hooks: dict[str, Any] = {
        name: guarded(dialect.name, getattr(dialect, name) or default, default)
        for name, default in vars(Dialect(dialect.name)).items()
        if callable(default)
    }
    # A generator raises only when it is read.
    relations = dialect.relations
    hooks["relations"] = guarded(dialect.name, lambda op: list(relations(op)), lambda op: [])
    return replace(
        dialect,
        rules={name: list(map(guarded_rule, rules)) for name, rules in dialect.rules.items()},
        traits={trait: frozenset(names) for trait, names in dialect.traits.items()},
        function_types=_GuardedTypes(dialect),
        **hooks,
    )


class _GuardedTypes(FunctionTypes):
    def __init__(self, dialect: Dialect) -> None:
        self.attribute = dialect.function_types.attribute
        self.most_results = dialect.function_types.most_results
        self._split = guarded(dialect.name, dialect.function_types.split, super().split)
        self._signature = guarded(dialect.name, dialect.function_types.signature, super().signature)
        self._join = guarded(dialect.name, dialect.function_types.join, super().join)

    def split(self, text: str) -> tuple[list[str], list[str]] | None:
        return self._split(text)

    def join(self, old_text: str, inputs: list[str], results: list[str]) -> str:
        return self._join(old_text, inputs, results)

    def signature(
        self, op: Operation, inputs: Sequence[Slot], results: Sequence[Slot]
    ) -> dict[str, str | None]:
        return self._signature(op, inputs, results)
