from collections.abc import Iterator

from reducer.edit import Edit, StandIn
from reducer.editing.view import View


def materialize(view: View) -> Iterator[Edit]:
    """Make a value a constant, poison or an argument, where the first choice failed."""
    first, *others = view.settings.stand_ins
    for op in view.operations:
        users = [user for value in op.results for user in view.users.get(value, ())]
        # Deleting a returned value drops the function's result as well, which may be the bug.
        is_returned = first is StandIn.ARGUMENT and any(u.name.endswith("return") for u in users)
        for form in [first] * is_returned + others if users else ():
            if op.operands or op.regions or form is StandIn.ARGUMENT:
                odds = 0.08 if form is StandIn.POISON else 0.15
                yield Edit(op, form, odds=odds, erase=(op,), stand_in=form)
