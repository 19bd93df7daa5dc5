"""`--test-mlir-reducer`: a pass to try the reducer on."""

from reducer.ir.tree import Operation, walk
from transforms.pipeline.definition import NoOptions, Pass, PassError


def fail_on_crash_operations(anchor: Operation, _options: NoOptions) -> Operation:
    for operation in walk([anchor]):
        if operation.name.startswith("test.op_crash"):
            raise PassError(operation, "MLIR Reducer Test generated failure: found a crash op")
    return anchor


PASS = Pass(
    "test-mlir-reducer",
    "Fail on any operation whose name starts with test.op_crash",
    fail_on_crash_operations,
)
