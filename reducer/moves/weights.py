from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.literals import splat
from reducer.ir.tree import Operation

_HEAVY = 1000


def weights(view: View) -> Iterator[Edit]:
    """Turn large constants and resource blobs into splats."""
    changes: dict[Operation, dict[str, str]] = {}
    for op in view.operations:
        for entries in (op.properties, op.attributes):
            for name, text in entries.items():
                if (len(text) > _HEAVY or text.startswith("dense_resource")) and (
                    new := splat(text)
                ):
                    changes.setdefault(op, {})[name] = new
    # One run for all, and none where deleting operations is as quick.
    if changes:
        yield Edit(attributes=changes)
