from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View


def forward(view: View) -> Iterator[Edit]:
    """Delete an operation and give its users one of its operands instead."""
    for op in view.operations:
        live = [value for value in op.results if value in view.used]
        if not live or op in view.terminators:
            continue
        alike = [[one for one in op.operands if one.type == value.type] for value in live]
        # Operands that no operation defines are all the same to a user; so one of them is enough.
        sources = {view.definer.get(one): at for at, one in enumerate(alike[0])}
        for choice in sorted(sources.values()) if all(alike) else ():
            pairs = zip(live, alike, strict=True)
            substitute = {old: new[min(choice, len(new) - 1)] for old, new in pairs}
            yield Edit(op, detail=choice, odds=0.35, erase=(op,), substitute=substitute)
