import functools
import re
from collections import defaultdict
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import SYMBOL, View
from reducer.ir.text import STRING

_STRING_OR_SYMBOL = re.compile(f"{SYMBOL.pattern}|{STRING}")


def names(view: View) -> Iterator[Edit]:
    """Give symbols short, neutral names."""
    by_name = defaultdict(list)
    for (_, name), op in view.symbols.items():
        if not re.fullmatch("[a-z]", name):
            by_name[name].append(op)
    for (old, symbols), new in zip(by_name.items(), view.free_names(), strict=False):
        renamed = {op: {"sym_name": f'"{new}"'} for op in symbols}
        respell = functools.partial(_renamed, old, new)
        if len(new) <= len(old):
            yield Edit(detail=old, odds=0.95, attributes=renamed, respell=respell)


def _renamed(old: str, new: str, text: str) -> str:
    if "@" not in text:
        return text
    return _STRING_OR_SYMBOL.sub(
        lambda found: f"@{new}" if (found[1] or "").strip('"') == old else found[0], text
    )
