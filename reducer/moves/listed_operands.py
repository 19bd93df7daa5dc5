import re
from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.segments import segment_sizes
from reducer.ir.text import split_list

_LISTS = (
    re.compile(r"(\[)(.*)(\])()"),
    re.compile(r"(array<\w+: )(.*)(>)()"),
    re.compile(r"(dense<\[)([^\[]*)(\]> : \w+<)\d+(x\w+>)"),
)


def listed_operands(view: View) -> Iterator[Edit]:
    """Drop operands together with their entries in attributes that list something for each."""
    for op in view.operations:
        if dialect_of(op.name).variadic is not None or op.regions or segment_sizes(op):
            continue
        entries = (*op.properties.items(), *op.attributes.items())
        lists = {
            name: found
            for name, text in entries
            for form in _LISTS
            if (found := form.fullmatch(text))
        }
        lengths = {len(split_list(found[2])) for found in lists.values()}
        if len(lengths) != 1 or not 2 <= (length := lengths.pop()) <= len(op.operands):
            continue
        for count in dict.fromkeys((length // 2, 1)):
            for side, kept, gone in (
                ("first", slice(count, None), range(count)),
                ("last", slice(-count), range(len(op.operands) - count, len(op.operands))),
            ):
                changes = {name: _sliced(found, kept) for name, found in lists.items()}
                yield Edit(
                    op,
                    side,
                    (count, length),
                    0.25,
                    drop_operands={op: gone},
                    attributes={op: changes},
                )


def _sliced(found: re.Match[str], kept: slice) -> str:
    items = split_list(found[2])[kept]
    return f"{found[1]}{', '.join(items)}{found[3]}{f'{len(items)}{found[4]}' if found[4] else ''}"
