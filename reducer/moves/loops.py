from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View
from reducer.ir.segments import segment_sizes
from reducer.odds import EVEN, LIKELY


def loops(view: View) -> Iterator[Edit]:
    """Fix dimensions of a loop nest in one operation at their first iteration.

    Such an operation starts with a lower bound, an upper bound and a step for each variable.
    """
    for op in view.region_ops:
        variables = op.blocks[0].arguments if op.blocks else ()
        rank, sizes = len(variables), segment_sizes(op)
        has_bounds = sizes[:3] == [rank] * 3 if sizes else len(op.operands) == 3 * rank
        if rank < 2 or not has_bounds or len({v.type for v in (*variables, op.operands[0])}) > 1:
            continue
        for axes in dict.fromkeys([range(1, rank), *(range(at, at + 1) for at in range(rank))]):
            yield Edit(
                op,
                "all but one" if len(axes) == rank - 1 else "one",
                (axes, rank),
                LIKELY if axes == range(1, rank) else EVEN,
                drop_values=[variables[axis] for axis in axes],
                drop_operands={op: [group * rank + axis for group in range(3) for axis in axes]},
                substitute={variables[axis]: op.operands[axis] for axis in axes},
                exclusive_with=(op, "loops"),
            )
