"""Lists the text that a module spells out."""

from collections.abc import Iterator

from reducer.editing.index import ModuleIndex
from reducer.ir.preamble import used_preamble
from reducer.ir.shapes import shapes_in
from reducer.ir.tree import Operation
from reducer.ir.types import Shaped


def value_types(view: ModuleIndex) -> list[str]:
    """Return the distinct types of all results and block arguments, in order."""
    types = {value.type: None for op in view.operations for value in op.results}
    types |= {value.type: None for block in view.blocks.values() for value in block.arguments}
    return list(types)


def all_types(view: ModuleIndex) -> list[str]:
    """Return those of values, and then those of functions and globals."""
    declared = (op.get("function_type") or op.get("type") for op in view.symbols.values())
    return [*value_types(view), *filter(None, declared)]


def shaped_types(view: ModuleIndex) -> list[Shaped]:
    """Return the distinct ranked types of all values and declarations, in order."""
    return list(dict.fromkeys(shape for text in all_types(view) for shape in shapes_in(text)))


def spelled(view: ModuleIndex) -> Iterator[tuple[Operation | None, str, str]]:
    """Yield each attribute with its operation and name, then types, locations and used aliases."""
    attributes = [
        (op, key, text)
        for op in view.operations
        for key, text in (*op.properties.items(), *op.attributes.items())
    ]
    yield from attributes
    locations = [op.location for op in view.operations]
    locations += [value.location for block in view.blocks.values() for value in block.arguments]
    others = [*value_types(view), *dict.fromkeys(locations)]
    used = used_preamble(view.module, [*(text for _, _, text in attributes), *others])
    yield from ((None, "", text) for text in (*others, *used.aliases.values()))
