"""The operations that `--test-mlir-reducer` fails on."""

from collections.abc import Iterator

from reducer.dialects.dialect import Dialect
from reducer.edit import Edit
from reducer.ir.tree import Operation


def _shorten(op: Operation) -> Iterator[Edit]:
    yield Edit(op, "shorten", rewrite={op: [Operation("test.op_crash_short", op.results)]})


DIALECT = Dialect("test", rules={"test.op_crash_long": [_shorten]})
