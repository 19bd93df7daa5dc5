"""Operations that are undefined for some values: divisions, shifts, indexed accesses, and those
whose flags rule out overflow or NaNs."""

import re
from collections.abc import Iterator

from reducer.dialects import Trait, has_trait
from reducer.editing.value_facts import Fact, ValueFacts, width
from reducer.editing.view import View
from reducer.ir.tree import Operation
from reducer.ir.types import shaped

ASSUMPTIONS = ("overflowFlags", "fastmath", "fastmathFlags")
# LLVM 22 prints the llvm dialect's overflow flags as a number.
_NO_OVERFLOW = re.compile(r"n[su]w|^[1-3] :")
_ONLY_FINITE = re.compile(r"\b(?:nnan|ninf|fast)\b")


def breaks_precondition(before: View, after: View) -> bool:
    """Say whether an edit may have brought in a zero divisor, a long shift, a bad index or poison.

    The input is trusted. So an operand must either be provably in range, or be computed exactly
    as it was, under the same conditions.
    """
    unproven = set(_unproven(after))
    return bool(unproven) and not unproven <= set(_unproven(before))


def depends_on_inputs(view: View) -> bool:
    """Say whether other integer inputs could make the program undefined."""
    return any(_unproven(view))


def assumes_finite(op: Operation) -> bool:
    """Say whether a NaN or an infinity would make the result poison."""
    return bool(_ONLY_FINITE.search(op.get("fastmath") or op.get("fastmathFlags") or ""))


def assumes_no_overflow(op: Operation) -> bool:
    return bool(_NO_OVERFLOW.search(op.get("overflowFlags") or ""))


def _unproven(view: View) -> Iterator[tuple[object, ...]]:
    if not (partial := [op for op in view.operations if _is_partial(op)]):
        return
    facts = ValueFacts(view)
    for op in partial:
        for fact, limit in _unproven_operands(facts, op):
            guards = (
                (guard.uid, *(one.origin for one in facts.operands[guard]))
                for guard in view.ancestors(op)
                if has_trait(guard.name, Trait.CONDITIONAL)
            )
            yield op.uid, fact.origin, limit, *guards


def _is_partial(op: Operation) -> bool:
    if assumes_finite(op) or assumes_no_overflow(op) or op.name == "llvm.getelementptr":
        return True
    if has_trait(op.name, Trait.DIVIDES, Trait.SHIFTS):
        return len(op.operands) == 2 and bool(width(op.operands[1].type))
    return _accessed(op) is not None


def _accessed(op: Operation) -> int | None:
    """Return the position of the buffer or tensor that an operation reaches into."""
    kinds = Trait.INDEXED, Trait.READS, Trait.STORES, Trait.INSERTS, Trait.PARTIAL_VIEW
    if not has_trait(op.name, *kinds):
        return None
    first = int(has_trait(op.name, Trait.STORES, Trait.INSERTS))
    shapes = ((at, shaped(value.type)) for at, value in enumerate(op.operands) if at >= first)
    return next((at for at, shape in shapes if shape), None)


def _unproven_operands(facts: ValueFacts, op: Operation) -> Iterator[tuple[Fact, str]]:
    """Yield each operand that is not provably in range, with the limit that it must keep to."""
    operands = facts.operands[op]
    if assumes_finite(op) or assumes_no_overflow(op):
        is_safe = facts.cannot_overflow(op)
        yield from ((fact, f"operand {at}") for at, fact in enumerate(operands) if not is_safe)
        return
    if op.name == "llvm.getelementptr":
        yield from ((fact, "in its object") for fact in operands[1:] if fact.range != (0, 0))
        return
    if has_trait(op.name, Trait.DIVIDES):
        span = operands[1].range
        if not span or span[0] <= 0 <= span[1]:
            yield operands[1], "nonzero"
        return
    if (at := _accessed(op)) is None:
        limited = [(operands[1], str(width(op.operands[1].type)))]
    elif has_trait(op.name, Trait.INDEXED):
        shape = shaped(op.operands[at].type)
        indices = facts.affine_results(op) if op.get("map") else operands[at + 1 :]
        limited = list(zip(indices, shape.extents if shape else (), strict=False))
    else:
        # A slice or a vector reaches further than its offsets, by what the types say.
        types = " ".join(value.type for value in (*op.operands, *op.results))
        pairs = zip(operands, op.operands, strict=True)
        limited = [(fact, types) for fact, value in pairs if value.type == "index"]
    for fact, limit in limited:
        low, high = fact.range or (-1, 0)
        # Zero is in range of any axis that is not empty.
        if low < 0 or high >= (int(limit) if limit.isdecimal() else 1):
            yield fact, limit
