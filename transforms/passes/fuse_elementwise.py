"""`--linalg-fuse-elementwise-ops`"""

from dataclasses import dataclass

from reducer.ir.tree import Operation
from transforms.linalg.fusion import fuse_elementwise
from transforms.pipeline.definition import Pass


@dataclass(frozen=True)
class Options:
    reduction_fusion_blacklist: tuple[str, ...] = ()
    """A producer that holds one of these operations is not fused into a reduction."""


def _run(root: Operation, options: Options) -> Operation:
    return fuse_elementwise(root, reduction_blacklist=options.reduction_fusion_blacklist)


PASS = Pass("linalg-fuse-elementwise-ops", "Fuse elementwise operations on tensors", _run, Options)
