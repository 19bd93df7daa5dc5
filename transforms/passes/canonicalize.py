"""`--canonicalize`"""

from transforms.folds.branches import take_known_branch, unwrap_short_loop
from transforms.folds.reshapes import join_reshapes
from transforms.folds.tensor import make_empty_static, resolve_dim
from transforms.linalg import folds
from transforms.pipeline.definition import Pass
from transforms.rewrite.drivers import apply_greedily
from transforms.rewrite.thaw import edit_functions

PATTERNS = (
    *folds.FOLDS,
    *folds.FILL_PATTERNS,
    folds.erase_identity,
    folds.refine_shapes,
    folds.resolve_result_dim,
    folds.simplify_pack,
    folds.simplify_unpack,
    join_reshapes,
    make_empty_static,
    resolve_dim,
    take_known_branch,
    unwrap_short_loop,
)


PASS = Pass(
    "canonicalize",
    "Fold constants, simplify and erase dead code",
    lambda root, options: edit_functions(root, lambda function: apply_greedily(function, PATTERNS)),
    inert_options="max-iterations=10 max-num-rewrites=-1 region-simplify=normal "
    "test-convergence=false top-down=true",
)
