from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.odds import LIKELY


def locations(view: View) -> Iterator[Edit]:
    """Drop locations, and with them the aliases that only they use."""
    if any(op.location for op in view.operations):
        yield Edit(odds=LIKELY, respell=lambda text: "" if text.startswith("loc(") else text)
    for op in view.operations:
        if op.location and not op.regions:
            yield Edit(op, "one", rewrite={op: [replace(op, location="")]})
