"""`--strip-debuginfo`"""

from reducer.ir.tree import Operation, walk
from transforms.pipeline.definition import Pass
from transforms.rewrite.thaw import freeze, thaw


def strip_debuginfo(root: Operation) -> Operation:
    if not any(
        op.location or any(value.location for block in op.blocks for value in block.arguments)
        for op in walk([root])
    ):
        return root
    view = thaw(root)
    for op in (view, *view.nested()):
        op.location = ""
        for block in op.blocks:
            for argument in block.arguments:
                argument.frozen = None
    return freeze(view)


PASS = Pass("strip-debuginfo", "Remove all locations", lambda root, options: strip_debuginfo(root))
