from collections.abc import Iterator
from dataclasses import replace

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.tile_sizes import with_tile_sizes
from reducer.editing.view import View


def patterns(view: View) -> Iterator[Edit]:
    """Apply the dialects' own rules, such as dropping an operand of a linalg.generic."""
    for op in view.operations:
        rules = dialect_of(op.name).rules
        for rule in (*rules.get(op.name, ()), *rules.get("*", ())):
            edits = filter(None, (with_tile_sizes(view, edit) for edit in rule(op)))
            yield from (replace(edit, drops_optional=True) for edit in edits)
