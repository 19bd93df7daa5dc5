"""Finds and changes the shaped types of any dialect, wherever a type or attribute spells them."""

from collections.abc import Callable

from reducer.ir.grammar import Brackets, Node, parse
from reducer.ir.literals import splat
from reducer.ir.types import Shaped, shape_of


def shapes_in(text: str) -> list[Shaped]:
    """Return the ranked types in a type or attribute, outer ones first."""
    groups = parse(_without_data(text)[1]).groups() if "<" in text else ()
    return list(filter(None, map(shape_of, groups)))


def reshaped(text: str, change: Callable[[Shaped], Shaped]) -> str:
    """Apply `change` to each ranked type in a type or attribute. Constants become splats."""

    def changed(node: Node) -> str | None:
        if isinstance(node, Brackets) and node.head.startswith("#dlti."):
            return str(node)  # The vectors of a data layout hold sizes and alignments.
        old = shape_of(node)
        if not old or (new := change(old)) == old:
            return None
        assert isinstance(node, Brackets)
        new = new._replace(element=reshaped(new.element, change))
        # The LLVM dialect puts spaces around the `x`.
        spaced = " x " in str(node.terms[0].parts[0])
        return node.with_items(
            [(" x " if spaced else "x").join((*new.extents, new.element)), *new.extras]
        )

    if "<" not in text:
        return text
    start, rest = _without_data(text)
    new = parse(rest).rewritten(changed)
    if new == rest:
        return text
    has_elements = text.startswith(('dense<"', "dense<[", "dense_"))
    return (splat(f"dense<> {new}") if has_elements else None) or text[:start] + new


def _without_data(text: str) -> tuple[int, str]:
    """Skip the elements of a constant, which may be hundreds of megabytes."""
    is_constant = text.startswith(("dense<", "dense_resource<"))
    start = text.rfind("> : ") + 1 if is_constant and text.count("> : ") == 1 else 0
    return start, text[start:]
