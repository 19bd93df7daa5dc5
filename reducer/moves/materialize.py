from collections.abc import Iterator

from reducer.edit import Edit, StandIn
from reducer.editing.view import View


def materialize(view: View) -> Iterator[Edit]:
    """Make a value a constant, poison or an argument, where the first choice failed."""
    for form in view.settings.stand_ins[1:]:
        for op in view.operations:
            shrinks = op.operands or op.regions or form is StandIn.ARGUMENT
            if shrinks and not view.used.isdisjoint(op.results):
                odds = 0.08 if form is StandIn.POISON else 0.15
                yield Edit(op, form, odds=odds, erase=(op,), stand_in=form)
