import functools
from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.spelling import shaped_types
from reducer.editing.tile_sizes import with_tile_sizes
from reducer.editing.view import View
from reducer.ir.axes import are_axes, without_axes, without_entries
from reducer.ir.lists import as_list
from reducer.ir.segments import segment_sizes
from reducer.ir.shapes import reshaped, shapes_in
from reducer.ir.tree import Operation
from reducer.ir.types import BUILTIN_SHAPED, Shaped, integer_array, integers
from reducer.odds import EVEN, LIKELY


def ranks(view: View) -> Iterator[Edit]:
    """Drop axes from all types of one rank, with their indices, sizes, strides and encodings."""
    shapes = shaped_types(view)
    # A dialect's own shaped types only follow the builtin ones: we don't know what else must.
    found = {len(shape.extents) for shape in shapes if shape.kind in BUILTIN_SHAPED}
    may_share = len(found - {0}) > 1 and not view.context.policy.runs_program
    yield from (batch := list(_without_batch_axis(view, shapes)) if may_share else [])
    for rank in sorted(found - {0}, reverse=True):
        choices = {"all": range(rank), "leading": range(rank - 1), "first": range(1)}
        choices["last"] = range(rank - 1, rank)
        operations = [op for op in view.operations if _has_rank(op, rank)]
        for kind, axes in choices.items():
            if not axes or not all(without_axes(s, axes) for s in shapes if _follows(s, rank)):
                continue
            parts = [_adapted(view, op, rank, axes) for op in operations]
            if all(parts):
                yield Edit(
                    kind=kind,
                    detail=rank,
                    odds=LIKELY if kind == "all" else EVEN,
                    erase=[op for e in parts if e for op in e.erase],
                    substitute={old: new for e in parts if e for old, new in e.substitute.items()},
                    drop_operands={o: at for e in parts if e for o, at in e.drop_operands.items()},
                    attributes={o: new for e in parts if e for o, new in e.attributes.items()},
                    respell=functools.partial(_respelled, rank, axes),
                    exclusive_with="all ranks" if batch else ("rank", rank),
                    # Without an axis of one element, the same elements are left.
                    keeps_defined=all(
                        s.extents[axis] == "1" for s in shapes if _follows(s, rank) for axis in axes
                    ),
                )


def _without_batch_axis(view: View, shapes: list[Shaped]) -> Iterator[Edit]:
    """Tensors of several ranks may share their first axis, as around a reduction or a broadcast."""
    ranked = [shape for shape in shapes if shape.extents]
    if len({(shape.kind, shape.extents[0], shape.extras) for shape in ranked}) > 1:
        return
    changes: dict[Operation, dict[str, str]] = {}
    for op in view.operations:
        if op.name in dialect_of(op.name).fixed_ranks or "index" in (v.type for v in op.operands):
            return
        for name, text in (*op.properties.items(), *op.attributes.items()):
            if are_axes(op, text):
                axes = integers(text)
                changes.setdefault(op, {})[name] = integer_array(n - 1 for n in axes if n)
            elif text.startswith(("array<i64", "[affine_map")) or (
                text.startswith("#") and "[" in text
            ):
                return
    if changes:
        yield Edit(
            kind="batch",
            detail=tuple(map(str, ranked)),
            odds=LIKELY,
            attributes=changes,
            respell=functools.partial(reshaped, change=lambda s: s._replace(extents=s.extents[1:])),
            exclusive_with="all ranks",
        )


def _follows(shape: Shaped, rank: int) -> bool:
    """A dialect's type of one axis is mostly an array, which has nothing to do with tensors."""
    return len(shape.extents) == rank and (shape.kind in BUILTIN_SHAPED or rank > 1)


def _has_rank(op: Operation, rank: int) -> bool:
    values = (*op.operands, *op.results)
    return any(_follows(shape, rank) for value in values for shape in shapes_in(value.type)[:1])


def _respelled(rank: int, axes: range, text: str) -> str:
    def change(shape: Shaped) -> Shaped:
        return (_follows(shape, rank) and without_axes(shape, axes)) or shape

    return text if _table(text) else reshaped(text, change)


def _table(text: str) -> Shaped | None:
    """Return the type of a splat with a row for each axis, which is no tensor of the program's."""
    is_splat = text.startswith("dense<") and not text.startswith(("dense<[", 'dense<"'))
    for shape in shapes_in(text) if is_splat else ():
        if shape.element == "i64" and shape.extents and shape.extents[1:] in ((), ("2",)):
            return shape if shape.kind == "tensor" else None
    return None


def _adapted(view: View, op: Operation, rank: int, axes: range) -> Edit | None:
    """Whatever an operation has one of for each axis loses those; None if its ranks are fixed."""
    dialect = dialect_of(op.name)
    if edit := dialect.drop_axes(op, axes):
        return with_tile_sizes(view, edit)
    if op.name in dialect.fixed_ranks and len(op.operands) == len(op.results) == 1:
        # A reshape that only adds or removes these axes has nothing left to do.
        (source,), (result,) = op.operands, op.results
        if _respelled(rank, axes, source.type) == _respelled(rank, axes, result.type):
            return Edit(erase=(op,), substitute={result: source})
    if op.name in dialect.fixed_ranks or dialect.has_implied_body(op.name):
        return None
    changes = {}
    for name, text in (*op.properties.items(), *op.attributes.items()):
        if text.startswith("[affine_map"):
            return None  # Only its dialect can tell which map goes with which operand.
        listed = as_list(text) if text.startswith("array<i64") else None
        if listed and len(listed.items) == rank:
            changes[name] = listed.with_items(without_entries(listed.items, axes))
        elif (table := _table(text)) and table.extents[0] == str(rank):
            shorter = table._replace(extents=(str(rank - len(axes)), *table.extents[1:]))
            changes[name] = text.replace(str(table), str(shorter))
    passes_on = op.regions or op in view.terminators or op in view.symbols_named
    indices = [] if passes_on else _indices(op, rank, axes)
    return Edit(attributes={op: changes}, drop_operands={op: indices})


def _indices(op: Operation, rank: int, axes: range) -> list[int]:
    """Find the operands that go with the axes: in each group that ends in `rank` indices."""
    found, end = list[int](), 0
    for size in segment_sizes(op) or [len(op.operands)]:
        end += size
        if size >= rank and {value.type for value in op.operands[end - rank : end]} == {"index"}:
            found += [end - rank + axis for axis in axes]
    return found
