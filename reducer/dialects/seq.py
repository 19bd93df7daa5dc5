"""CIRCT's registers, whose reset signal and reset value can only go together."""

from collections.abc import Iterator

from reducer.dialects.dialect import Dialect
from reducer.edit import Edit
from reducer.ir.tree import Operation
from reducer.odds import LIKELY

_RESET = range(2, 4)


def _drop_reset(op: Operation) -> Iterator[Edit]:
    if len(op.operands) >= _RESET.stop:
        changes = {op: {"isAsync": None}}
        yield Edit(op, "reset", odds=LIKELY, drop_operands={op: _RESET}, attributes=changes)


DIALECT = Dialect("seq", rules={"seq.firreg": [_drop_reset], "seq.compreg": [_drop_reset]})
