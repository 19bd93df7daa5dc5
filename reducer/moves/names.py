import functools
import re
from collections import defaultdict
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.text import STRING


def names(view: View) -> Iterator[Edit]:
    """Give symbols short, neutral names."""
    by_name = defaultdict(list)
    # A module's name mostly goes altogether, and should not use up the first letter.
    for (_, name), op in sorted(view.symbols.items(), key=lambda one: one[1].dialect == "builtin"):
        by_name[name].append(op)
    free = view.free_names()
    new = next(free)
    for old, symbols in by_name.items():
        if len(new) < len(old):
            renamed = {op: {"sym_name": f'"{new}"'} for op in symbols}
            respell = functools.partial(_renamed, old, new)
            yield Edit(detail=old, odds=0.95, attributes=renamed, respell=respell)
            new = next(free)


def _renamed(old: str, new: str, text: str) -> str:
    if "@" not in text or old not in text:
        return text
    name = re.escape(old)
    pattern = rf'(@"{name}"|@{name}(?![\w$.]))|{STRING}'
    return re.sub(pattern, lambda found: f"@{new}" if found[1] else found[0], text)
