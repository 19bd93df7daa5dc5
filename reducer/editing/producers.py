"""The cheapest ways in which the input makes a value of each type."""

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from reducer.dialects import Trait, dialect_of, has_trait
from reducer.editing.index import ModuleIndex
from reducer.ir.shapes import reshaped
from reducer.ir.tree import Operation, Value
from reducer.ir.types import Shaped, any_shaped, shaped

CAST = "builtin.unrealized_conversion_cast"

_LONGEST_CHAIN = 5
_LONGEST_ATTRIBUTE = 2000


class Cost(NamedTuple):
    """Ordered as the score of a candidate is."""

    operations: int = 0
    operands: int = 0
    characters: int = 0


class Recipe(NamedTuple):
    """How to make one value: an operation to copy, and how to make its operands."""

    type: str
    template: Operation | None = None
    """None stands for an argument of the function."""
    result: int = 0
    operands: tuple["Recipe", ...] = ()
    cost: Cost = Cost()


class FreeArguments(NamedTuple):
    """The values that cost nothing in one function."""

    present: frozenset[str]
    """The types of the arguments that it has."""
    may_grow: bool


def is_constant(op: Operation) -> bool:
    return not op.operands and not op.regions and len(op.results) == 1 and bool(op.get("value"))


def is_artificial(op: Operation) -> bool:
    """Say whether this is a cast or poison, which make a value of any type from nothing."""
    return op.name in (CAST, dialect_of(op.name).poison)


class Producers:
    """The operations of one kind of function, by the type that they give."""

    def __init__(
        self, view: ModuleIndex, operations: Sequence[Operation], takes: Callable[[str], bool]
    ) -> None:
        """`takes` says whether such functions have arguments like a type."""
        self._view, self._takes = view, takes
        self._names = Counter(op.name for op in operations)
        dialects = Counter(op.dialect for op in operations)
        names = [name for name, _ in dialects.most_common()] + ["arith"] * ("func" in dialects)
        self._dialects = [dialect_of(name) for name in names]
        self._in_function_body = {
            op.name for op in operations if view.parent.get(op) is view.function_of[op]
        }
        self._by_type: dict[str, dict[object, tuple[Operation, int]]] = defaultdict(dict)
        self._for_any_shape: dict[str, dict[str, Operation]] = defaultdict(dict)
        self._known: dict[tuple[object, ...], Recipe | None] = {}
        for op in operations:
            if op.results and not (op.regions or op.successors or is_artificial(op)):
                self._add(op)

    def _add(self, op: Operation) -> None:
        signature = op.name, *[value.type for value in op.operands]
        for index, result in enumerate(op.results):
            known = self._by_type[result.type]
            if signature not in known and self.can_copy(op):
                known[signature] = op, index
                if _suits_any_shape(op):
                    self._for_any_shape[_without_shape(result.type)].setdefault(op.name, op)

    def can_copy(self, op: Operation) -> bool:
        """A symbol is copied with its user, so it must have no body and name no other."""
        texts, view = _attribute_texts(op), self._view
        symbols = view.symbols_named.get(op, ()) if any("@" in text for text in texts) else None
        if symbols is not None:
            if len(symbols) != 1 or symbols[0].blocks or symbols[0] in view.symbols_named:
                return False
            texts += _attribute_texts(symbols[0])
        return not any(len(text) > _LONGEST_ATTRIBUTE or "dense_resource" in text for text in texts)

    def symbol_of(self, template: Operation) -> Operation | None:
        return next(iter(self._view.symbols_named.get(template, ())), None)

    def cheapest(
        self,
        type_: str,
        arguments: FreeArguments,
        opaque: bool = False,
        is_operand: bool = True,
        depth: int = _LONGEST_CHAIN,
    ) -> Recipe | None:
        """An `opaque` value does not come from constants alone, so no pass can fold it."""
        is_present = is_operand and type_ in arguments.present
        if is_present or (arguments.may_grow and self._takes(type_)):
            return Recipe(type_)
        key = type_, arguments, opaque, depth
        if depth and key not in self._known:
            recipes = self._recipes(type_, arguments, opaque, depth - 1)
            self._known[key] = min(recipes, key=lambda recipe: recipe.cost, default=None)
        return self._known.get(key)

    def _recipes(
        self, type_: str, arguments: FreeArguments, opaque: bool, depth: int
    ) -> Iterator[Recipe]:
        ways = [*self._by_type.get(type_, {}).values()]
        ways += [(op, 0) for op in self._for_any_shape.get(_without_shape(type_), {}).values()]
        constants = filter(None, (dialect.constant(Value(type_)) for dialect in self._dialects))
        # A dialect's constants may not have every type, so prefer one that is seen with this type.
        seen = {op.name for op, _ in ways}
        if constant := max(
            constants, key=lambda op: (op.name in seen, self._names[op.name]), default=None
        ):
            # Spelt otherwise, the same constant would count as smaller and cost a run.
            if any(op.properties for op in self._view.instances.get(constant.name, ())[:1]):
                constant = replace(constant, properties=constant.attributes, attributes={})
            # Ours is a one, which folds less than the zero that the input may start with.
            ways = [(constant, 0), *(way for way in ways if way[0].name != constant.name)]
        for op, index in ways:
            if opaque and not op.operands and (op is constant or is_constant(op)):
                continue
            operands = [
                self.cheapest(value.type, arguments, opaque and at == 0, depth=depth)
                for at, value in enumerate(op.operands)
            ]
            if all(operands):
                made = tuple(filter(None, operands))
                yield Recipe(type_, op, index, made, self._cost(op, made))

    def _cost(self, op: Operation, operands: Sequence[Recipe]) -> Cost:
        texts = _attribute_texts(op)
        own = Cost(
            1 + 2 * self._may_be_invalid(op) + bool(self.symbol_of(op)) + (len(op.results) > 2),
            len(operands),
            sum(map(len, (*texts, *(recipe.type for recipe in operands)))),
        )
        # Operands of one type share one value.
        shared = {recipe.type: recipe.cost for recipe in reversed(operands)}
        return Cost(*map(sum, zip(own, *shared.values(), strict=True)))

    def _may_be_invalid(self, op: Operation) -> bool:
        if op.name not in self._names:
            return not has_trait(op.name, Trait.CONSTANT)
        if op.operands or is_constant(op):
            return False
        # A pointer or a number that comes from nothing at all is null or undefined.
        is_blank = not _attribute_texts(op) and not any_shaped(op.results[0].type)
        # What stands only inside other operations, as `linalg.index` does, may be valid only there.
        return is_blank or op.name not in self._in_function_body


def _attribute_texts(op: Operation) -> list[str]:
    return [*op.properties.values(), *op.attributes.values()]


def _suits_any_shape(op: Operation) -> bool:
    """Say whether nothing but its result's type gives a shape, as with an allocation or a splat."""
    if len(op.results) > 1 or len(op.operands) > 1 or "?" in op.results[0].type:
        return False
    texts = (*_attribute_texts(op), *(value.type for value in op.operands))
    # An axis, as of an iota, may be missing from another shape.
    shape = any_shaped(op.results[0].type)
    axes = [f"{axis} : i64" for axis in range(len(shape.extents))] if shape else []
    # The end of a range is its extent.
    if shape and shape.kind == "tensor":
        axes += [f"{extent} : i32" for extent in shape.extents]
    return not any(
        "@" in text
        or text.startswith(("array<i64", "dense<"))
        or text in axes
        or shaped(text)
        or _without_shape(text) != text
        for text in texts
    ) and all(value.type in op.results[0].type for value in op.operands)


@functools.lru_cache(maxsize=1 << 14)
def _without_shape(text: str) -> str:
    """Leave out the extents of each shape that is all static."""

    def change(shape: Shaped) -> Shaped:
        return shape._replace(extents=()) if all(map(str.isdecimal, shape.extents)) else shape

    return reshaped(text, change)
