import itertools
import re
import string
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import SYMBOL, View
from reducer.ir.text import STRING

_STRING_OR_SYMBOL = re.compile(f"{SYMBOL.pattern}|{STRING}")


def names(view: View) -> Iterator[Edit]:
    """Give symbols short, neutral names."""
    taken = dict.fromkeys(name for _, name in view.symbols)
    free = (name for name in _short_names() if name not in taken)
    for old, new in zip([name for name in taken if len(name) > 1], free, strict=False):
        symbols = [op for (_, name), op in view.symbols.items() if name == old]

        def respell(text: str, old: str = old, new: str = new) -> str:
            if "@" not in text:
                return text
            return _STRING_OR_SYMBOL.sub(
                lambda found: f"@{new}" if (found[1] or "").strip('"') == old else found[0], text
            )

        renamed = {op: {"sym_name": f'"{new}"'} for op in symbols}
        yield Edit(detail=old, odds=0.95, attributes=renamed, respell=respell)


def _short_names() -> Iterator[str]:
    for length in itertools.count(1):
        yield from map("".join, itertools.product(string.ascii_lowercase, repeat=length))
