import functools
from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.spans import spans
from reducer.editing.spelling import all_types
from reducer.editing.view import View
from reducer.ir.grammar import Brackets, parse, replaced
from reducer.ir.lists import as_list
from reducer.ir.names import NameKind, describes_target, names_in
from reducer.ir.segments import ALL_SEGMENT_ATTRIBUTES, segment_sizes
from reducer.ir.tree import Operation
from reducer.ir.types import shaped
from reducer.odds import EVEN, LONG_SHOT

# A shorter list of numbers or keywords mostly has an entry for each axis or loop.
_MOST_AXES = 8
# Each edit copies the whole attribute. Later lists come up once earlier ones are gone.
_MOST_LISTS = 32


def lists(view: View) -> Iterator[Edit]:
    """Shorten the lists and dictionaries in attributes, and the fields of tuples and structs."""
    for op in view.operations:
        for key, text in (*op.properties.items(), *op.attributes.items()):
            if "," in text and not _is_fixed(op, key, text):
                yield from _shorter_attribute(op, key, text)
    records = {str(group): group for type_ in all_types(view) for group in _records(type_)}
    for text, group in records.items():
        yield from _shorter_record(view, text, group)


def _is_fixed(op: Operation, key: str, text: str) -> bool:
    return (
        key in ALL_SEGMENT_ATTRIBUTES
        or key in dialect_of(op.name).required
        or text.startswith(("dense", "!", "(", '"'))
    )


def _shorter_attribute(op: Operation, key: str, text: str) -> Iterator[Edit]:
    term = parse(text)
    groups = list(term.groups())
    # In `#x.y<{...}>` the braces hold the parameters of an attribute, which are mostly required.
    parameters = {one.terms[0].group for one in groups if one.head.startswith("#")}
    lists = [group for group in groups if len(group.terms) > 1]
    for group in lists[:_MOST_LISTS]:
        listed = as_list(str(group)) if group.head == "array" else None
        items = listed.items if listed else group.items
        is_list = listed or (group.opener == "[" and not group.head)
        is_dictionary = group.opener == "{" and not group.head and group not in parameters
        if not (is_dictionary or (is_list and _is_free(op, items))):
            continue
        for gone, odds in _spans(len(items)):
            # The triple, the chip and their like say where to look for the bug.
            if any(
                describes_target(item.partition("=")[0]) for item in items[gone.start : gone.stop]
            ):
                continue
            kept = items[: gone.start] + items[gone.stop :]
            new = listed.with_items(kept) if listed else group.with_items(kept)
            changes = {op: {key: replaced(text, str(group), new)}}
            detail = (key, items[gone.start], gone, len(items))
            yield Edit(op, key, detail, odds, attributes=changes)


def _is_free(op: Operation, items: list[str]) -> bool:
    """Say whether a list's length may be its own, and not that of something else."""
    shapes = filter(None, (shaped(value.type) for value in (*op.operands, *op.results)))
    lengths = {len(op.operands), len(op.results), *segment_sizes(op)}
    lengths.update(len(block.arguments) for block in op.blocks[:1])
    lengths.update(len(shape.extents) for shape in shapes)
    has_names = all(item.startswith(('"', "@")) for item in items)
    return len(items) not in lengths and (len(items) > _MOST_AXES or has_names)


def _spans(count: int) -> Iterator[tuple[range, float]]:
    """Where neither half can go, much is needed, and the search soon stops trying the rest."""
    for gone in spans(count):
        yield gone, EVEN if len(gone) == count // 2 else LONG_SHOT


def _records(type_: str) -> Iterator[Brackets]:
    """Yield the groups in a type that list fields: `tuple<a, b>`, `<(a, b)>` or `<x: a, y: b>`."""
    if not type_.startswith(("!", "tuple", "(")):
        return
    for outer in parse(type_).groups():
        if outer.head == "tuple" or (outer.items and all(map(_is_field, outer.items))):
            yield outer
        for term in outer.terms if outer.opener == "<" else ():
            is_alone = len(term.parts) == 1 and term.group and not term.group.head
            if term.group and is_alone and term.group.opener == "(":
                yield term.group


def _is_field(item: str) -> bool:
    sides = parse(item).split(":")
    return bool(sides and sides[0].isidentifier())


def _shorter_record(view: View, text: str, group: Brackets) -> Iterator[Edit]:
    items = group.items
    used = {
        name.text
        for op in view.operations
        for attribute in (*op.properties.values(), *op.attributes.values())
        for name in names_in(attribute)
        if name.role is NameKind.STRING
    }
    named = {at for at, item in enumerate(items) if item.partition(":")[0] in used}
    # Operations count fields from the start, so the last ones are the likeliest to go.
    choices = [(range(1 - bool(named), len(items)), EVEN), *reversed(list(_spans(len(items))))]
    for gone, odds in choices if len(items) > 1 else ():
        kept = [item for at, item in enumerate(items) if at in named or at not in gone]
        if len(kept) < len(items):
            yield Edit(
                kind="fields",
                detail=(text, tuple(kept)),
                odds=odds,
                respell=functools.partial(replaced, old=text, new=group.with_items(kept)),
                exclusive_with="fields",
                keeps_defined=False,
            )
