"""Builds the body that a linalg operation leaves out.

A body is spelled as calls on the arguments `a` to `d` and `out`, such as `add(out, cast(a))`.
"""

import re
from collections.abc import Sequence

from reducer.ir.tree import Block, Operation, Region, Value
from transforms.syntax.dialects import definition_of
from transforms.syntax.numbers import spell_number
from transforms.syntax.types import bit_width, element_type, is_float

# For floats, integers, `i1` and complex numbers.
_FUNCTIONS = {
    "add": "arith.addf arith.addi arith.ori complex.add",
    "sub": "arith.subf arith.subi - complex.sub",
    "mul": "arith.mulf arith.muli arith.andi complex.mul",
    "div": "arith.divf arith.divsi - complex.div",
    "div_unsigned": "- arith.divui - -",
    "max_signed": "arith.maximumf arith.maxsi arith.maxsi -",
    "min_signed": "arith.minimumf arith.minsi arith.minsi -",
    "max_unsigned": "arith.maximumf arith.maxui arith.maxui -",
    "min_unsigned": "arith.minimumf arith.minui arith.minui -",
    "select": "arith.select arith.select arith.select -",
    "negf": "arith.negf - - -",
    "abs": "math.absf - - -",
    **{
        name: f"math.{name} - - -"
        for name in ("powf", "exp", "log", "ceil", "floor", "round", "sqrt", "rsqrt", "tanh", "erf")
    },
}
_TOKEN = re.compile(r"\w+|[()]")


def argument_type(operand_type: str) -> str:
    """Return what a body sees of an operand. A vector is one element."""
    return operand_type if operand_type.startswith("vector") else element_type(operand_type)


def implied_body(spelled: str, operand_types: Sequence[str], unsigned: bool = False) -> Region:
    """Return the region, or raise ValueError if it cannot compute on these types."""
    arguments = tuple([Value(argument_type(type_)) for type_ in operand_types])
    builder = _Builder(arguments, unsigned)
    tokens = _TOKEN.findall(spelled)[::-1]
    yielded = builder.evaluate(tokens)
    return (Block(arguments, (*builder.operations, Operation("linalg.yield", (), (yielded,)))),)


def scalar_operation(name: str, operands: Sequence[Value], type_: str, **given: str) -> Operation:
    definition = definition_of(name)
    properties, attributes = definition.signature.settle({}, given) if definition else ({}, given)
    return Operation(name, (Value(type_),), tuple(operands), properties, attributes)


class _Builder:
    def __init__(self, arguments: tuple[Value, ...], unsigned: bool) -> None:
        self.operations: list[Operation] = []
        self._arguments = dict(zip("abcd", arguments[:-1], strict=False)) | {"out": arguments[-1]}
        self._unsigned = unsigned

    def evaluate(self, reversed_tokens: list[str]) -> Value:
        name = reversed_tokens.pop()
        if name in self._arguments:
            return self._arguments[name]
        if reversed_tokens[-1:] != ["("]:
            raise ValueError("has too few operands")
        reversed_tokens.pop()
        operands = []
        while reversed_tokens[-1] != ")":
            operands.append(self.evaluate(reversed_tokens))
        reversed_tokens.pop()
        return self._call(name, operands)

    def _call(self, function: str, operands: list[Value]) -> Value:
        type_ = operands[-1].type
        if function.startswith("cast"):
            return self._cast(operands[0], self._unsigned or function == "cast_unsigned")
        if function == "square":
            return self._call("mul", operands * 2)
        if function == "reciprocal" and is_float(type_):
            one = f"{spell_number('1.000000e+00', type_)} : {type_}"
            return self._call("div", [self._add("arith.constant", [], type_, value=one), *operands])
        kind = 0 if is_float(type_) else 2 if type_ == "i1" else 3 if "complex" in type_ else 1
        name = _FUNCTIONS.get(function, "- - - -").split()[kind]
        if name == "-":
            raise ValueError(f"cannot compute '{function}' on '{type_}'")
        return self._add(name, operands, type_)

    def _cast(self, value: Value, unsigned: bool) -> Value:
        source, target = value.type, self._arguments["out"].type
        if source == target:
            return value
        sign, wider = "u" if unsigned else "s", bit_width(target) > bit_width(source)
        if is_float(source):
            name = ("extf" if wider else "truncf") if is_float(target) else f"fpto{sign}i"
        elif is_float(target):
            name = f"{sign}itofp"
        elif "index" in (source, target):
            name = "index_cast"
        else:
            name = f"ext{sign}i" if wider else "trunci"
        return self._add(f"arith.{name}", [value], target)

    def _add(self, name: str, operands: list[Value], type_: str, **given: str) -> Value:
        self.operations.append(scalar_operation(name, operands, type_, **given))
        return self.operations[-1].results[0]
