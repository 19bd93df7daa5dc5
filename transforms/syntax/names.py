"""Chooses the names that values and blocks are printed under."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from reducer.ir.tree import Operation, Region, Value

_INTEGER_CONSTANT = re.compile(r"(-?\d+) : (?:index|(i\d+))")


class Names(dict[Value, str]):
    """Numbers go on from the enclosing region's, so sibling operations reuse them."""

    def __init__(self) -> None:
        self.labels: dict[int, str] = {}
        self._numbers = self._arguments = self._clashes = 0
        self._hints: dict[str, None] = {}

    def __missing__(self, _value: Value) -> str:
        return "<<UNKNOWN SSA VALUE>>"

    @contextmanager
    def inside(self, regions: tuple[Region, ...]) -> Iterator[None]:
        """Name all that these regions define directly, for the time they are printed."""
        counters, hints = (self._numbers, self._arguments, self._clashes), len(self._hints)
        for region in regions:
            self._name_region(region)
        yield
        self._numbers, self._arguments, self._clashes = counters
        while len(self._hints) > hints:
            self._hints.popitem()

    def _name_region(self, region: Region) -> None:
        for index, block in enumerate(region):
            self.labels[block.uid] = f"^bb{index}"
            for argument in block.arguments:
                if index:
                    self[argument] = self._number()
                else:
                    self[argument] = f"%arg{self._arguments}"
                    self._arguments += 1
            for op in block.operations:
                if len(op.results) == 1:
                    constant = op.name == "arith.constant"
                    self[op.results[0]] = self._constant(op) if constant else self._number()
                elif op.results:
                    group = self._number()
                    self.update({result: f"{group}#{at}" for at, result in enumerate(op.results)})

    def _number(self) -> str:
        self._numbers += 1
        return f"%{self._numbers - 1}"

    def _constant(self, op: Operation) -> str:
        value = op.get("value") or ""
        if integer := _INTEGER_CONSTANT.fullmatch(value):
            hint = f"%c{integer[1]}_{integer[2]}" if integer[2] else f"%c{integer[1]}"
        else:
            hint = f"%{value}" if value in ("true", "false") else "%cst"
        if hint in self._hints:
            self._clashes += 1
            return f"{hint}_{self._clashes - 1}"
        self._hints[hint] = None
        return hint
