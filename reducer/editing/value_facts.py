"""What is known of each value without running the program: its range, and where it comes from."""

import itertools
import operator
import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from reducer.dialects import dialect_of
from reducer.editing.functions import as_function
from reducer.editing.view import View
from reducer.ir.affine import Binary, Constant, Dim, Expr, Symbol, parse_map
from reducer.ir.segments import segment_sizes
from reducer.ir.tree import Operation, Value, walk
from reducer.ir.types import dense_integers, integers, shaped

Range = tuple[int, int]
"""The least and the greatest signed value, of a scalar or of every element."""

_INTEGER = re.compile(r"[su]?i(\d+)|index")
_LONGEST_CONSTANT = 1 << 16


class Fact(NamedTuple):
    range: Range | None
    origin: int
    """A hash of the computation. Equal origins in two versions of a module mean equal values."""


def width(type_: str) -> int | None:
    """Return the bits of an integer type, or of a shaped type's integer elements."""
    shape = shaped(type_)
    found = _INTEGER.fullmatch(shape.element if shape else type_)
    return int(found[1] or 64) if found else None


def _corners(function: Callable[[int, int], int], left: Range, right: Range) -> Range:
    results = [function(a, b) for a, b in itertools.product(left, right)]
    return min(results), max(results)


def _combined(kind: str, left: Range | None, right: Range | None) -> Range | None:
    if kind == "and":
        masks = [one[1] for one in (left, right) if one and one[0] >= 0]
        return (0, min(masks)) if masks else None
    if kind in ("mod", "rem"):
        if not right or right[0] <= 0:
            return None
        is_positive = kind == "mod" or (left is not None and left[0] >= 0)
        return (0 if is_positive else 1 - right[1]), right[1] - 1
    if not left or not right:
        return None
    if kind == "either":
        return min(left[0], right[0]), max(left[1], right[1])
    if kind.endswith("div") and (right[0] <= 0 or (kind == "div" and left[0] < 0)):
        return None
    return _corners(_MONOTONIC[kind], left, right)


_MONOTONIC: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "min": min,
    "max": max,
    "div": operator.floordiv,
    "floordiv": operator.floordiv,
    "ceildiv": lambda a, b: -(-a // b),
}
# What each operation computes from its last two operands.
_ARITHMETIC = {
    name: kind
    for kind, names in {
        "+": "arith.addi index.add llvm.add stablehlo.add",
        "-": "arith.subi index.sub llvm.sub stablehlo.subtract",
        "*": "arith.muli index.mul llvm.mul stablehlo.multiply",
        "div": "arith.divsi arith.divui index.divs index.divu llvm.sdiv llvm.udiv stablehlo.divide",
        "rem": "arith.remsi index.rems llvm.srem stablehlo.remainder",
        "mod": "arith.remui index.remu llvm.urem",
        "and": "arith.andi index.and llvm.and stablehlo.and",
        "min": "arith.minsi index.mins stablehlo.minimum",
        "max": "arith.maxsi index.maxs stablehlo.maximum",
        "either": "arith.select llvm.select stablehlo.select",
    }.items()
    for name in names.split()
}
# Each element of the result is an element of the first operand.
_COPIES = {
    *("arith.extsi", "arith.trunci", "arith.index_cast", "index.casts", "llvm.sext", "llvm.trunc"),
    *("tensor.extract", "tensor.extract_slice", "tensor.splat", "vector.broadcast"),
    *("stablehlo.broadcast_in_dim", "stablehlo.reshape", "stablehlo.convert", "stablehlo.slice"),
    *("stablehlo.transpose", "stablehlo.optimization_barrier", "util.optimization_barrier"),
}


class ValueFacts:
    def __init__(self, view: View) -> None:
        self._view = view
        self._facts: dict[Value, Fact] = {}
        self._entered: set[Operation] = set()
        self.operands: dict[Operation, list[Fact]] = {}
        """The facts of each operation's operands when it runs. A buffer's change with writes."""
        for op in view.module.operations:
            self._visit(op)

    def affine_results(self, op: Operation) -> list[Fact]:
        """Return the facts of the results of an operation's `map`, over its last operands."""
        map_ = parse_map(op.get("map") or "")
        inputs: list[Expr] = [*map(Dim, range(map_.dims)), *map(Symbol, range(map_.symbols))]
        facts = dict(zip(reversed(inputs), reversed(self.operands[op]), strict=False))

        def fact(expr: Expr) -> Fact:
            if isinstance(expr, Binary):
                left, right = fact(expr.left), fact(expr.right)
                origin = hash((expr.kind, left.origin, right.origin))
                return Fact(_combined(expr.kind, left.range, right.range), origin)
            return self._of(expr.value) if isinstance(expr, Constant) else facts.get(expr, _UNKNOWN)

        return [fact(result) for result in map_.results]

    def cannot_overflow(self, op: Operation) -> bool:
        """Say whether the operands and results fit their types, both signed and unsigned."""
        facts = (*self.operands[op], *map(self._of, op.results))
        return all(fact.range and fact.range[0] >= 0 for fact in facts)

    def _of(self, value: Value | int | None) -> Fact:
        if isinstance(value, int):
            return Fact((value, value), value)
        return (self._facts.get(value) or Fact(None, value.uid)) if value else _UNKNOWN

    def _visit(self, op: Operation) -> None:
        if op.regions:
            if op in self._entered:
                return
            self._entered.add(op)
            # A function's arguments are known once its callers are.
            for user in self._view.symbol_users.get(op, ()):
                for caller in filter(as_function, self._view.ancestors(user)):
                    self._visit(caller)
        operands = self.operands[op] = [self._of(value) for value in op.operands]
        code = walk([op, *self._view.symbols_named.get(op, ())])
        origin = hash((*map(_fingerprint, code), *(fact.origin for fact in operands)))
        if op.regions:
            self._enter(op, origin)
            inner = (fact.origin for one in walk([op]) for fact in self.operands.get(one, ()))
            origin = hash((origin, *inner))
        for index, result in enumerate(op.results):
            self._facts[result] = Fact(self._range(op, result), hash((origin, index)))
        if not op.results:
            for value, fact in zip(op.operands, operands, strict=True):
                if value.type.startswith(("memref", "!llvm.ptr")):
                    self._facts[value] = Fact(None, hash((fact.origin, origin)))

    def _enter(self, op: Operation, origin: int) -> None:
        if function := as_function(op):
            calls = [self.operands.get(call, []) for call in self._view.symbol_users.get(op, ())]
            if calls and all(len(call) == len(function.arguments) for call in calls):
                self._facts.update(
                    zip(function.arguments, map(_any_of, zip(*calls, strict=True)), strict=True)
                )
        else:
            for block in op.blocks:
                for index, value in enumerate(block.arguments):
                    self._facts[value] = Fact(None, hash((origin, index)))
        if op.dialect == "linalg" and op.blocks:
            inputs = self.operands[op][: (segment_sizes(op) or [0])[0]]
            self._facts.update(zip(op.blocks[0].arguments, inputs, strict=False))
        for variable, *bounds in dialect_of(op.name).counters(op):
            start, end, step = map(self._of, bounds)
            span = None
            if start.range and end.range:
                low, last = start.range[0], max(start.range[0], end.range[1] - 1)
                if step.range and step.range[0] == step.range[1] > 0 and low == start.range[1]:
                    last -= (last - low) % step.range[0]
                span = low, last
            # Ending a loop earlier gives its variable no new value.
            self._facts[variable] = Fact(span, hash((variable.uid, start.origin, step.origin)))
        for block in op.blocks:
            for inner in block.operations:
                self._visit(inner)

    def _range(self, op: Operation, result: Value) -> Range | None:
        if not (bits := width(result.type)):
            return None
        ranges, found = [fact.range for fact in self.operands[op]], None
        if op.name in _ARITHMETIC and len(ranges) >= 2:
            found = _combined(_ARITHMETIC[op.name], *ranges[-2:])
        elif op.name in _COPIES and ranges and len(op.results) == 1:
            found = ranges[0]
        elif op.name == "affine.apply":
            found = self.affine_results(op)[0].range
        elif not ranges and 0 < len(text := op.get("value") or "") < _LONGEST_CONSTANT:
            numbers = dense_integers(text) if text.startswith("dense<") else integers(text)[:1]
            found = (min(numbers), max(numbers)) if numbers and "resource" not in text else None
        limit = 1 << (bits - 1)
        return found if found and -limit <= found[0] and found[1] < limit else None


_UNKNOWN = Fact(None, 0)


def _any_of(facts: Sequence[Fact]) -> Fact:
    if len(facts) == 1:
        return facts[0]
    span = facts[0].range
    for fact in facts:
        span = _combined("either", span, fact.range)
    return Fact(span, hash(frozenset(fact.origin for fact in facts)))


def _fingerprint(op: Operation) -> int:
    """Symbol names are left out, as renaming changes no value."""
    entries = (*op.properties.items(), *op.attributes.items())
    return hash((op.uid, *(t for name, t in entries if "@" not in t and name != "sym_name")))
