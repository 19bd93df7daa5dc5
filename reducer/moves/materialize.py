from collections.abc import Iterator

from reducer.dialects import Trait, has_trait
from reducer.edit import Edit, Placeholder
from reducer.editing.view import View
from reducer.ir.tree import Operation
from reducer.odds import LONG_SHOT


def materialize(view: View) -> Iterator[Edit]:
    """Give a deleted value another kind of placeholder, where the first choice failed."""
    first, *others = view.context.placeholders
    for op in view.operations:
        users = [user for value in op.results for user in view.users.get(value, ())]
        # Deleting a returned value drops the function's result as well, which may be the bug.
        is_returned = first is Placeholder.ARGUMENT and any(
            has_trait(user.name, Trait.RETURN) for user in users
        )
        for form in [first] * is_returned + others if users else ():
            if form is Placeholder.OPAQUE and _may_be_argument(view, op):
                continue  # That is the same edit as with the form for arguments.
            if op.operands or op.regions or form is Placeholder.ARGUMENT:
                yield Edit(op, form, odds=LONG_SHOT, erase=(op,), placeholder=form)
        # A constant may be longer than a call or a read of a global, but needs no symbol.
        symbols = [one for one in view.symbols_named.get(op, ()) if view.symbol_users[one] == [op]]
        if users and symbols and not op.operands and Placeholder.CONSTANT in others:
            erase = (op, *symbols)
            yield Edit(op, "symbol", odds=LONG_SHOT, erase=erase, placeholder=Placeholder.CONSTANT)


def _may_be_argument(view: View, op: Operation) -> bool:
    conventions, kind = view.context.conventions, view.function_kind(op)
    return bool(conventions and all(conventions.takes(kind, value.type) for value in op.results))
