"""The table of passes. A module is imported only when a pipeline names its pass."""

PASS_MODULES = {
    "test-mlir-reducer": "transforms.pipeline.test_reducer_pass",
}
"""The module whose `PASS` answers to each name or alias."""
