"""`--linalg-fold-unit-extent-dims`"""

from dataclasses import dataclass

from reducer.ir.tree import Operation
from transforms.linalg.rank_reduction import collapse_by_slice, expand_by_slice
from transforms.linalg.unit_dims import drop_unit_dims
from transforms.pipeline.definition import Pass


@dataclass(frozen=True)
class Options:
    use_rank_reducing_slices: bool = False


def _run(root: Operation, options: Options) -> Operation:
    if options.use_rank_reducing_slices:
        return drop_unit_dims(root, collapse=collapse_by_slice, expand=expand_by_slice)
    return drop_unit_dims(root)


PASS = Pass("linalg-fold-unit-extent-dims", "Drop dimensions of extent one", _run, Options)
