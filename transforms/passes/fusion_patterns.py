"""`--test-linalg-elementwise-fusion-patterns`: `mlir-opt`'s spelling of reshape fusion."""

from dataclasses import dataclass

from reducer.ir.tree import Operation
from transforms.linalg.expansion import between_linalg_ops, fuse_reshapes_by_expansion
from transforms.pipeline.definition import Pass


@dataclass(frozen=True)
class Options:
    fuse_with_reshape_by_expansion: bool = False
    control_fusion_by_expansion: bool = False


def _run(root: Operation, options: Options) -> Operation:
    if options.fuse_with_reshape_by_expansion:
        return fuse_reshapes_by_expansion(root)
    if options.control_fusion_by_expansion:
        return fuse_reshapes_by_expansion(root, between_linalg_ops)
    return root


PASS = Pass(
    "test-linalg-elementwise-fusion-patterns",
    "linalg-fuse-reshapes-by-expansion, with mlir-opt's options",
    _run,
    Options,
    inert_options="fuse-generic-ops=false fuse-generic-ops-control=false "
    "fuse-multiuse-producer=false fuse-with-reshape-by-collapsing=false "
    "fuse-with-reshape-by-collapsing-control=false",
)
