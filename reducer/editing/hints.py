"""Which operations are suspect, by the failure's text and by their rarity."""

import re
from collections.abc import Iterable, Iterator

from reducer.editing.view import View
from reducer.ir.printer import operations_by_line
from reducer.ir.tree import Operation

_NAME = re.compile(r"""['"](\w+\.[\w.]+)['"]|(\w+::\w+)Op\b""")
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
# Folders and addresses differ from run to run, and must not steer the search.
_UNSTEADY = re.compile(r"\S*/|0x[0-9a-fA-F]+")
# Further down come the frames that every failure of a compiler shares.
_TELLING_LINES = 20
# An operation that the failure mentions is this many times as suspect as another.
_MENTIONED = 8
_NUMBERS = re.compile(r"(?<![a-zA-Z\d])\d+x?(?:\d+x)*")


def located(view: View) -> Operation | None:
    """Return the operation of the input that the failure is known to be at."""
    line = view.context.failure_line
    if line:
        return operations_by_line(view.module).get(line)
    return view.culprit


def named(view: View) -> Iterator[list[Operation]]:
    """Yield the instances of each operation that a message or a stack frame names in full."""
    instances = {_plain(name): ops for name, ops in view.instances.items()}
    names = (
        _plain(quoted or frame) for quoted, frame in _NAME.findall(view.context.failure_output)
    )
    return (instances[name] for name in dict.fromkeys(names) if name in instances)


def mentioned(view: View) -> set[str]:
    """Return the names whose last part the failure has in any spelling, as in `FpToFpOp`."""
    lines = view.context.failure_output.splitlines()[:_TELLING_LINES]
    # A line with a value's name is a piece of IR.
    steady = (_UNSTEADY.sub(" ", line[:1000]) for line in lines if "%" not in line)
    words = _WORD.findall(" ".join(steady))
    phrases = {
        "".join(words[at : at + length]).lower() for at in range(len(words)) for length in (1, 2, 3)
    }
    return {name for name in view.instances if _plain(name.partition(".")[2]) in phrases}


def suspicion(view: View, parts: Iterable[Iterable[Operation]]) -> list[float]:
    """Return how likely each part is to hold the bug.

    Any name is as likely as another, so a rare operation is more suspect than a common one.
    """
    names = mentioned(view)
    share = {
        name: (_MENTIONED if name in names else 1) / len(instances)
        for name, instances in view.instances.items()
    }
    return [sum([share[op.name] for op in part]) for part in parts]


def samples(parts: Iterable[Iterable[Operation]]) -> list[list[int]]:
    """Return the first part with each kind of operation: whatever its numbers, then exactly."""
    exact: dict[tuple[str, ...], int] = {}
    for index, part in enumerate(parts):
        for op in part:
            types = [value.type for value in (*op.operands, *op.results)]
            settings = op.properties.values() if op.operands else ()
            exact.setdefault((op.name, *types, *settings), index)
    rough: dict[str, int] = {}
    for kind, index in exact.items():
        rough.setdefault(_NUMBERS.sub("", " ".join(kind)), index)
    return [sorted(set(first.values())) for first in (rough, exact)]


def _plain(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()
