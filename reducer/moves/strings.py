import re
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.grammar import Token, parse
from reducer.ir.tree import Operation
from reducer.odds import EVEN, NEARLY_CERTAIN

_CONTENTS = "value"
_BYTE = re.compile(rb"\\[\dA-Fa-f]{2}|\\.|.", re.DOTALL)
_NUL = "\\00"


def strings(view: View) -> Iterator[Edit]:
    """Fill a string constant with blanks, where its type says how long it is."""
    for op in view.operations:
        if is_sized_string(op, _CONTENTS):
            old = op.get(_CONTENTS) or ""
            is_terminated = old.endswith(f'{_NUL}"')
            new = f'"{" " * (_length(old) - is_terminated)}{_NUL * is_terminated}"'
            if new != old:
                # A program that runs may print with it, as its format.
                odds = EVEN if view.context.policy.runs_program else NEARLY_CERTAIN
                yield Edit(op, odds=odds, attributes={op: {_CONTENTS: new}})


def is_sized_string(op: Operation, key: str) -> bool:
    """Say whether an attribute is a string whose length a type or attribute repeats."""
    text = (op.get(key) or "") if key == _CONTENTS else ""
    if not (text.startswith('"') and text.endswith('"')):
        return False
    others = (*op.properties.values(), *op.attributes.values(), *(v.type for v in op.results))
    nodes = (node for other in others if other is not text for node in parse(other).walk())
    length = str(_length(text))
    return any(isinstance(node, Token) and node.text.strip("x ") == length for node in nodes)


def _length(string: str) -> int:
    return len(_BYTE.findall(string[1:-1].encode(errors="surrogateescape")))
