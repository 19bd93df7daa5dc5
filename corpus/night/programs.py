"""Small programs to fuzz with: excerpts of the corpus, mutated."""

import re
from collections.abc import Sequence
from random import Random

from corpus.case import CORPUS, generic_form, read_input
from reducer.ir.parser import parse_generic
from reducer.ir.printer import print_generic
from reducer.ir.text import join_function_type
from reducer.ir.tree import Block, Module, Operation, Value, walk

_MOST_OPERATIONS = 60
_LONGEST_CONSTANT = 100
# A word, and what can stand for it.
_SWAPS = [
    ["f32", "f16", "bf16", "f64"],
    ["i32", "i8", "i64"],
    ["arith.addf", "arith.subf", "arith.mulf", "arith.divf", "arith.maximumf"],
    ["arith.addi", "arith.muli", "arith.remsi", "arith.divui", "arith.ceildivsi"],
    ["math.exp", "math.rsqrt", "math.absf"],
]


class Source:
    """One corpus program, as one compiler reads it."""

    def __init__(self, tool: str, folder: str, *lowering: str) -> None:
        module = parse_generic(generic_form(tool, read_input(CORPUS / folder), *lowering))
        everything = list(walk(module.operations))
        self._blocks = [
            block.operations[:-1]
            for op in everything
            for block in op.blocks
            if op.name != "builtin.module" and len(block.operations) > 12
        ]
        self._constants = {
            op.results[0]: op
            for op in everything
            if op.name == "arith.constant" and len(op.get("value") or "") < _LONGEST_CONSTANT
        }

    def excerpt(self, random: Random) -> str:
        """Return a few neighbouring operations as a function of their own."""
        while True:
            (operations,) = random.choices(self._blocks, [len(block) for block in self._blocks])
            start = random.randrange(len(operations))
            chosen = [op for op in operations[start : start + random.randint(1, 8)] if _moves(op)]
            if 0 < len(list(walk(chosen))) <= _MOST_OPERATIONS:
                return print_generic(Module((self._function(chosen),)))

    def _function(self, chosen: list[Operation]) -> Operation:
        inside = list(walk(chosen))
        defined = {value for op in inside for value in op.results}
        defined |= {value for op in inside for block in op.blocks for value in block.arguments}
        used = dict.fromkeys(value for op in inside for value in op.operands)
        free = [value for value in used if value not in defined]
        constants = [self._constants[value] for value in free if value in self._constants]
        arguments = tuple(value for value in free if value not in self._constants)
        results = tuple(value for op in chosen for value in op.results if value not in used)
        body = (*constants, *chosen, Operation("func.return", operands=results))
        signature = join_function_type(_types(arguments), _types(results))
        return Operation(
            "func.func",
            properties={"function_type": signature, "sym_name": '"main"'},
            regions=((Block(arguments, body),),),
        )


def _moves(operation: Operation) -> bool:
    """Say whether an operation is worth copying, and means the same in another module."""
    return operation.name not in ("arith.constant", "memref.get_global", "func.call")


def _types(values: Sequence[Value]) -> list[str]:
    return [value.type for value in values]


def mutate(text: str, random: Random) -> str:
    """Change an extent, a number, a type or an operation. The result need not be valid."""
    return random.choice([_change_extent, _change_number, _swap_word])(text, random)


def _change_extent(text: str, random: Random) -> str:
    # Small numbers are left alone: they also count operands and name dimensions.
    extents = [number for number in re.findall(r"(?<=[<x])\d+(?=x)", text) if int(number) > 4]
    if not extents:
        return text
    pattern = rf"(?<=[<x (]){random.choice(extents)}(?=[x,>)])"
    return re.sub(pattern, random.choice("0112347"), text)


def _change_number(text: str, random: Random) -> str:
    numbers = list(re.finditer(r"(?<== )\d+(?= : (index|i32))", text))
    if not numbers:
        return text
    start, end = random.choice(numbers).span()
    return text[:start] + random.choice(["0", "1", "2", "3", "7"]) + text[end:]


def _swap_word(text: str, random: Random) -> str:
    swaps = [(old, new) for old, *others in _SWAPS if old in text for new in others]
    if not swaps:
        return text
    old, new = random.choice(swaps)
    return re.sub(rf"(?<!array<){old}", new, text)
