from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.editing.zeros import is_access
from reducer.ir.grammar import Brackets, Token, parse
from reducer.ir.literals import number_attribute, splat
from reducer.ir.tree import Operation
from reducer.odds import EVEN, LIKELY

_SIMPLE = {"true", "false", *(n + end for n in "01" for end in ("", ".0", ".000000e+00"))}
_LONGEST_SPLAT = 1000
_CONSTANTS = ("value", "initial_value", "values")


def numbers(view: View) -> Iterator[Edit]:
    """Turn the numbers of a constant into 0 or 1."""
    for op in view.operations:
        for name in _CONSTANTS:
            text = op.get(name)
            if text and text.endswith(": index") and _only_indexes(op, view):
                # Extents shrink to 1, where only zero is in bounds.
                zero = {op: {name: "0 : index"}}
                yield Edit(op, "0", name, LIKELY, attributes=zero, keeps_defined=False)
                continue
            if not text or _is_simple(text):
                continue
            scalar = None if text.startswith("dense") else _type_of_number(text)
            # An index is mostly a bound or a step, which other numbers put out of bounds.
            is_index = scalar == "index"
            # Zero folds more away, and may be a divisor.
            for number, odds in ((1, LIKELY), (0, EVEN)):
                new = number_attribute(scalar, number) if scalar else splat(text, number)
                if new:
                    yield Edit(
                        op,
                        str(number),
                        name,
                        odds,
                        attributes={op: {name: new}},
                        keeps_defined=number != 0 and not is_index,
                    )


def _only_indexes(op: Operation, view: View) -> bool:
    users = [user for value in op.results for user in view.users.get(value, ())]
    is_zero = op.get("value") == "0 : index"
    return bool(users) and not is_zero and all(is_access(user.name) for user in users)


def _is_simple(text: str) -> bool:
    """Say whether a constant is 0 or 1 already, or a splat of that."""
    first = parse(text).parts[0] if len(text) < _LONGEST_SPLAT else None
    return (",".join(first.items) if isinstance(first, Brackets) else str(first)) in _SIMPLE


def _type_of_number(text: str) -> str | None:
    term = parse(text)
    sides, first = term.split(":"), term.parts[0]
    return sides[1] if sides and isinstance(first, Token) and first.kind == "NUMBER" else None
