"""Operations that are undefined for some values: divisions, shifts and indexed accesses."""

from collections.abc import Iterator

from reducer.editing.value_facts import Fact, ValueFacts, width
from reducer.editing.view import View
from reducer.ir.tree import Operation
from reducer.ir.types import shaped

_DIVISIONS = {
    *(f"arith.{kind}{sign}i" for kind in ("div", "rem", "ceildiv", "floordiv") for sign in "su"),
    *(f"index.{kind}{sign}" for kind in ("div", "rem", "ceildiv", "floordiv") for sign in "su"),
    *("llvm.sdiv", "llvm.udiv", "llvm.srem", "llvm.urem", "tosa.intdiv"),
    *("stablehlo.divide", "stablehlo.remainder"),
}
_SHIFTS = {
    *("arith.shli", "arith.shrsi", "arith.shrui", "index.shl", "index.shrs", "index.shru"),
    *("llvm.shl", "llvm.lshr", "llvm.ashr", "stablehlo.shift_left"),
    *("stablehlo.shift_right_logical", "stablehlo.shift_right_arithmetic"),
    *("tosa.logical_left_shift", "tosa.logical_right_shift", "tosa.arithmetic_right_shift"),
}
# The position of the shaped operand, which its indices follow.
_ACCESSES = {
    **dict.fromkeys(("memref.load", "tensor.extract", "affine.load", "vector.load"), 0),
    **dict.fromkeys(("memref.store", "tensor.insert", "affine.store", "vector.store"), 1),
}
_CONDITIONALS = ("scf.if", "affine.if", "scf.index_switch")


def breaks_precondition(before: View, after: View) -> bool:
    """Say whether an edit may have brought in a zero divisor, a long shift or a bad index.

    The input is trusted. So an operand must either be provably in range, or be computed exactly
    as it was, under the same conditions.
    """
    unproven = set(_unproven(after))
    return bool(unproven) and not unproven <= set(_unproven(before))


def _unproven(view: View) -> Iterator[tuple[object, ...]]:
    if not (partial := [op for op in view.operations if _is_partial(op)]):
        return
    facts = ValueFacts(view)
    for op in partial:
        for fact, limit in _doubtful_operands(facts, op):
            guards = (
                (guard.uid, *(one.origin for one in facts.operands[guard]))
                for guard in view.ancestors(op)
                if guard.name in _CONDITIONALS
            )
            yield op.uid, fact.origin, limit, *guards


def _is_partial(op: Operation) -> bool:
    if op.name in _DIVISIONS or op.name in _SHIFTS:
        return len(op.operands) == 2 and bool(width(op.operands[1].type))
    return len(op.operands) > _ACCESSES.get(op.name, len(op.operands))


def _doubtful_operands(facts: ValueFacts, op: Operation) -> Iterator[tuple[Fact, str]]:
    operands = facts.operands[op]
    if op.name in _DIVISIONS:
        span = operands[1].range
        if not span or span[0] <= 0 <= span[1]:
            yield operands[1], "nonzero"
        return
    if op.name in _SHIFTS:
        limited = [(operands[1], str(width(op.operands[1].type)))]
    else:
        at = _ACCESSES[op.name]
        shape = shaped(op.operands[at].type)
        indices = facts.affine_results(op) if op.dialect == "affine" else operands[at + 1 :]
        limited = list(zip(indices, shape.extents if shape else (), strict=False))
    for fact, limit in limited:
        low, high = fact.range or (-1, 0)
        # Zero is in range of any axis that is not empty.
        if low < 0 or high >= (int(limit) if limit.isdecimal() else 1):
            yield fact, limit
