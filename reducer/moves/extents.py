import functools
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from reducer.dialects import Trait, dialect_of, has_trait
from reducer.dialects.relations import Relation
from reducer.edit import Edit
from reducer.editing.spelling import shaped_types
from reducer.editing.view import View
from reducer.ir.axes import are_axes
from reducer.ir.grammar import Node, Token, parse
from reducer.ir.layouts import without_offsets
from reducer.ir.shapes import reshaped, shapes_in
from reducer.ir.tree import Operation
from reducer.ir.types import DYNAMIC, Shaped, integer_array, integers

_BOUND = "affine_map<() ->"
_MOST_PADDING = 8


def extents(view: View) -> Iterator[Edit]:
    """Shrink an extent in all types and sizes, with the extents that follow from it."""
    shrinker = _Shrinker(view)
    large = sorted(shrinker.numbers() - {0, 1} - shrinker.pinned, reverse=True)
    # Wrong code often needs a loop to run twice, where a crash does not.
    least_kept_at_two = 3 if view.context.policy.runs_program else 10
    wishes = []
    if len(large) > 1:
        # Extents that are sums or products of each other can only change together.
        wishes.append(("all", large, 1))
        if view.context.policy.runs_program:
            wishes.append(("all two", [old for old in large if old > 2], 2))
    for old in large:
        wishes.append(("one", [old], 1))
        if old >= least_kept_at_two:
            wishes.append(("two", [old], 2))
    for kind, olds, new in wishes:
        if olds and (edit := shrinker.edit(olds, new)):
            edit.kind, edit.detail = kind, tuple(olds)
            leaves_one_element = olds == large and new == 1 and not view.context.policy.runs_program
            yield _with_unit_strides(view, edit) if leaves_one_element else edit


def _with_unit_strides(view: View, edit: Edit) -> Edit:
    """A view of a buffer with one element has offsets of 0 and strides of 1."""
    subviews, shrunk = view.instances.get("memref.subview"), edit.respell
    if not subviews or not shrunk:
        return edit
    changes = dict(edit.attributes)
    for op in subviews:
        changes[op] = {
            name: integer_array(n if n == DYNAMIC else new for n in integers(op.get(name) or ""))
            for name, new in (("static_offsets", 0), ("static_strides", 1))
        }
    return replace(
        edit,
        attributes=changes,
        respell=lambda text: without_offsets(shrunk(text), unit_strides=True),
    )


class _Shrinker:
    """Equal numbers are taken to be one extent, so a change is a map from old numbers to new."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._related = [op for op in view.operations if any(dialect_of(op.name).relations(op))]
        self._unpadded = {
            op: changes
            for op in self._related
            if (changes := dialect_of(op.name).without_padding(op))
        }
        self._shapes = frozenset(filter(None, map(_listed_shape, view.operations)))
        self.pinned = _indexed_extents(view) if view.context.policy.runs_program else set()

    def numbers(self) -> set[int]:
        """Return the extents, and the numbers that they follow from, such as a count of groups."""
        relations = (one for op in self._related for one in dialect_of(op.name).relations(op))
        return _numbers(shaped_types(self._view)).union(*(one.sources for one in relations))

    def edit(self, olds: Sequence[int], wished: int) -> Edit | None:
        """Keep the padding if the extents can shrink with it, and else try without any."""
        # Padding may set a floor under one extent.
        targets = (
            range(wished, min(olds[0], wished + _MOST_PADDING)) if len(olds) == 1 else [wished]
        )
        for changes in ({}, self._unpadded)[: 1 + bool(self._unpadded)]:
            operations = [op.updated(changes.get(op, {})) for op in self._related]
            relations = [one for op in operations for one in dialect_of(op.name).relations(op)]
            for target in targets:
                new = _solved(dict.fromkeys(olds, target), relations, all_apply=bool(changes))
                if new and self.pinned.isdisjoint(new):
                    return self._edit(new, changes)
        return None

    def _edit(
        self, new: Mapping[int, int], unpadded: Mapping[Operation, Mapping[str, str]]
    ) -> Edit:
        changes = {op: dict(entries) for op, entries in unpadded.items()}
        for op in self._related:
            for name in dialect_of(op.name).extent_attributes:
                if (old := op.get(name)) and (count := _renumbered(old, new)) != old:
                    changes.setdefault(op, {})[name] = count
        kept = self._not_sizes | {text for one in changes.values() for text in one.values()}
        return Edit(
            attributes=changes,
            respell=functools.partial(_shrunk, new, kept, self._shapes),
            # Each solves the relations as if it were the only change.
            exclusive_with="related extents" if self._related else None,
        )

    @functools.cached_property
    def _not_sizes(self) -> frozenset[str]:
        """The attributes whose numbers are axes, strides or padding."""
        found, related = set(), set(self._related)
        for op in self._view.operations:
            for text in (*op.properties.values(), *op.attributes.values()):
                if (
                    (op in related and not _holds_result(op, text))
                    or are_axes(op, text)
                    or (text.startswith(_BOUND) and self._view.context.policy.runs_program)
                ):
                    found.add(text)
        return frozenset(found)


def _solved(
    wished: Mapping[int, int], relations: Sequence[Relation], all_apply: bool
) -> dict[int, int] | None:
    """Return the changed numbers, or None if the relations cannot all hold with smaller ones."""
    new = dict(wished)
    for _ in range(len(relations) + 1):
        is_settled = True
        for derived, sources, compute in relations:
            numbers = (derived, *sources)
            if all(numbers) and (all_apply or not new.keys().isdisjoint(numbers)):
                extent = compute(*(new.get(old, old) for old in sources))
                if not 0 < extent <= derived:
                    return None
                is_settled &= extent == new.get(derived, derived)
                new[derived] = extent
        if is_settled:
            return {old: extent for old, extent in new.items() if extent != old}
    return None


def _numbers(shapes: Sequence[Shaped]) -> set[int]:
    return {int(n) for shape in shapes for n in shape.extents if n.isdecimal()}


def _shapes_of(op: Operation) -> list[Shaped]:
    return [shape for value in (*op.operands, *op.results) for shape in shapes_in(value.type)]


def _indexed_extents(view: View) -> set[int]:
    """Return the extents that the verifier cannot check every access against."""
    shapes = [shape for shape in shaped_types(view) if shape.kind != "tensor"]
    for op in view.operations:
        own = _shapes_of(op)
        is_dynamic = any("?" in shape.extents for shape in own)
        has_indices = any(v.type == "index" or v.type.startswith("tensor<*") for v in op.operands)
        traits = (Trait.GATHERS, Trait.PARTIAL_VIEW, Trait.INSERTS)
        if is_dynamic or has_indices or has_trait(op.name, *traits):
            shapes += own
    return _numbers(shapes)


def _holds_result(op: Operation, text: str) -> bool:
    """Say whether an attribute repeats the extents of the result, as that of a reshape does."""
    shapes = shapes_in(op.results[0].type)[:1] if op.results and text.startswith("array") else []
    return any(shape.extents == tuple(map(str, integers(text))) for shape in shapes)


def _shrunk(new: Mapping[int, int], kept: frozenset[str], shapes: frozenset[str], text: str) -> str:
    def change(shape: Shaped) -> Shaped:
        extents = (str(new.get(int(n), n)) if n.isdecimal() else n for n in shape.extents)
        return shape._replace(extents=tuple(extents))

    if text in kept:
        return text
    if text.startswith(("array<i64", _BOUND)) or text in shapes:
        return _renumbered(text, new)
    return reshaped(text, change)


def _listed_shape(op: Operation) -> str | None:
    """Return the constant of an operation that makes a shape, such as `tosa.const_shape`."""
    text = op.get("values") or op.get("value") or ""
    is_shape = text.endswith("xindex>") and len(op.results) == 1 and not _shapes_of(op)
    return text if is_shape else None


def _renumbered(text: str, new: Mapping[int, int]) -> str:
    def change(node: Node) -> str | None:
        if isinstance(node, Token) and node.text.isdecimal():
            return str(new.get(int(node.text), node.text))
        return None

    return parse(text).rewritten(change)
