import re
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.literals import number_attribute, splat

_NUMBER = re.compile(r"(-?\d[\w.+-]*) : (\w+)")
_SIMPLE = re.compile(r"(?:dense<)?(?:[01](?:\.0*(?:e\+00)?)?|true|false)>? : ")
# Zero folds more away, and may be a divisor.
_TARGETS = ((1, 0.85), (0, 0.3))
_CONSTANTS = ("value", "initial_value", "values")


def numbers(view: View) -> Iterator[Edit]:
    """Turn the numbers of a constant into 0 or 1."""
    for op in view.operations:
        for name in _CONSTANTS:
            text = op.get(name)
            if not text or _SIMPLE.match(text):
                continue
            scalar = _NUMBER.fullmatch(text)
            # An index is mostly a bound or a step, which other numbers put out of bounds.
            is_index = bool(scalar and scalar[2] == "index")
            for number, odds in _TARGETS:
                new = number_attribute(scalar[2], number) if scalar else splat(text, number)
                if new:
                    yield Edit(
                        op,
                        str(number),
                        name,
                        odds,
                        attributes={op: {name: new}},
                        keeps_defined=number != 0 and not is_index,
                    )
