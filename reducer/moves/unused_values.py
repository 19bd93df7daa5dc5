from collections.abc import Iterator

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.functions import as_function
from reducer.editing.view import View


def unused_values(view: View) -> Iterator[Edit]:
    """Drop the unused results and region arguments of an operation that we do not know."""
    for op in view.operations:
        if dialect_of(op.name).variadic is not None or as_function(op):
            continue
        lists = [op.results, *(region[0].arguments for region in op.regions if region)]
        for place, values in enumerate(lists):
            unused = [value for value in values if value not in view.used]
            # One or two are mostly part of what the operation is.
            if unused and len(values) > 2:
                yield Edit(op, op.name, (place, len(unused)), drop_values=unused)
