"""Finds and changes the shaped types of any dialect, wherever a type or attribute spells them."""

from collections.abc import Callable

from reducer.ir.grammar import Group, Node, Term, Token, parse
from reducer.ir.literals import splat
from reducer.ir.types import Shaped

BUILTIN_SHAPED = ("tensor", "memref", "vector")


def any_shaped(type_: str) -> Shaped | None:
    """Take apart a ranked type of any dialect, such as `!fir.array<?x3xf32>`."""
    parts = parse(type_).parts if "<" in type_ else []
    return _shape(parts[0]) if len(parts) == 1 else None


def shapes_in(text: str) -> list[Shaped]:
    """Return the ranked types in a type or attribute, outer ones first."""
    groups = parse(_without_data(text)[1]).groups() if "<" in text else ()
    return list(filter(None, map(_shape, groups)))


def reshaped(text: str, change: Callable[[Shaped], Shaped]) -> str:
    """Apply `change` to each ranked type in a type or attribute. Constants become splats."""

    def changed(node: Node) -> str | None:
        if isinstance(node, Group) and node.head.startswith("#dlti."):
            return str(node)  # The vectors of a data layout hold sizes and alignments.
        old = _shape(node)
        if not old or (new := change(old)) == old:
            return None
        assert isinstance(node, Group)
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


def _shape(node: Node) -> Shaped | None:
    if not isinstance(node, Group) or node.opener != "<" or node.head.startswith("#"):
        return None
    first, *rest = node.terms[0].nodes or (None,)
    extras = tuple(str(term).strip() for term in node.terms[1:]) if first else ()
    if isinstance(first, Token) and first.kind == "DIMENSIONS":
        extents = tuple(extent.strip() for extent in first.text.split("x")[:-1])
        element = str(Term(tuple(rest))).strip()
        return None if "*" in extents else Shaped(node.head, extents, element, extras)
    if first and node.head in BUILTIN_SHAPED:
        return Shaped(node.head, (), str(node.terms[0]).strip(), extras)
    return None
