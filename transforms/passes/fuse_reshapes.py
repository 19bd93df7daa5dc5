"""`--linalg-fuse-reshapes-by-expansion`"""

from dataclasses import dataclass

from reducer.ir.tree import Operation
from transforms.linalg.expansion import (
    between_linalg_ops,
    fuse_reshapes_by_expansion,
    skip_unit_dim_reshapes,
)
from transforms.pipeline.definition import Pass, PassError
from transforms.rewrite.drivers import Control, always

_CONTROLS: dict[str, Control] = {
    "always": always,
    "skip-unit-dim-reshapes": skip_unit_dim_reshapes,
    "between-linalg-ops": between_linalg_ops,
}


@dataclass(frozen=True)
class Options:
    control: str = "always"


def _run(root: Operation, options: Options) -> Operation:
    if options.control not in _CONTROLS:
        raise PassError(root, f"no control '{options.control}'; use one of {', '.join(_CONTROLS)}")
    return fuse_reshapes_by_expansion(root, _CONTROLS[options.control])


PASS = Pass(
    "linalg-fuse-reshapes-by-expansion",
    "Fold reshapes into linalg operations by splitting loops",
    _run,
    Options,
)
