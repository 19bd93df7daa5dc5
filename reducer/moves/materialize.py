from collections.abc import Iterator

from reducer.edit import Edit, StandIn
from reducer.editing.view import View


def materialize(view: View) -> Iterator[Edit]:
    """Make a value a constant or poison where it could not become an argument."""
    for form in view.settings.stand_ins[1:]:
        for op in view.operations:
            if (op.operands or op.regions) and not view.used.isdisjoint(op.results):
                odds = 0.15 if form is StandIn.CONSTANT else 0.08
                yield Edit(op, form, odds=odds, erase=(op,), stand_in=form)
