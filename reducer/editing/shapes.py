"""Changes every shaped type of a module, wherever it is spelled."""

import re
from collections.abc import Callable

from reducer.editing.view import View
from reducer.ir.literals import splat
from reducer.ir.text import STRING, end_of_group
from reducer.ir.types import Shaped, shaped

_START = re.compile(rf"{STRING}|(?<![\w.])((?:tensor|memref|vector)(?=<))")


def shaped_types(view: View) -> list[Shaped]:
    """Return the distinct shaped types of all values and declarations, in order."""
    texts = {value.type: None for op in view.operations for value in op.results}
    texts |= {value.type: None for block in view.blocks.values() for value in block.arguments}
    texts |= {op.get("function_type") or op.get("type") or "": None for op in view.symbols.values()}
    found: dict[Shaped, Shaped] = {}
    for text in texts:
        reshaped(text, lambda shape: found.setdefault(shape, shape))
    return list(found)


def reshaped(text: str, change: Callable[[Shaped], Shaped]) -> str:
    """Apply `change` to each shaped type in a type or attribute. Constants become splats."""
    pieces, done = [], 0
    for start in _START.finditer(text):
        if start[1] and start.start() >= done:
            end = end_of_group(text, start.end())
            old = shaped(text[start.start() : end])
            if old and (new := change(old)) != old:
                pieces += [text[done : start.start()], str(new)]
                done = end
    if not pieces:
        return text
    changed = "".join([*pieces, text[done:]])
    return (
        splat(changed) if changed.startswith(('dense<"', "dense<[", "dense_")) else None
    ) or changed
