"""The table of passes. A module is imported only when a pipeline names its pass."""

PASS_MODULES = {
    "canonicalize": "transforms.passes.canonicalize",
    "cse": "transforms.passes.cse",
    "inline": "transforms.passes.inline",
    "linalg-fold-unit-extent-dims": "transforms.passes.fold_unit_dims",
    "linalg-fuse-elementwise-ops": "transforms.passes.fuse_elementwise",
    "linalg-fuse-reshapes-by-expansion": "transforms.passes.fuse_reshapes",
    "linalg-propagate-data-layout": "transforms.passes.propagate_layout",
    "strip-debuginfo": "transforms.passes.strip_debuginfo",
    "symbol-dce": "transforms.passes.symbol_dce",
    "test-linalg-data-layout-propagation": "transforms.passes.propagate_layout",
    "test-linalg-elementwise-fusion-patterns": "transforms.passes.fusion_patterns",
    "test-mlir-reducer": "transforms.passes.fail_on_demand",
}
"""The module whose `PASS` answers to each name or alias."""
