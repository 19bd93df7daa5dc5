"""Keeps a program from reading what nothing wrote, so that a wrong result still means a bug."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from reducer.editing.view import View
from reducer.ir.affine import Constant, Dim, parse_map
from reducer.ir.segments import segment_sizes
from reducer.ir.tree import Operation, Value, walk
from reducer.ir.types import integers, shaped

_UNDEFINED = {
    *("memref.alloc", "memref.alloca", "tensor.empty", "bufferization.alloc_tensor"),
    *("llvm.alloca", "llvm.mlir.undef", "llvm.mlir.poison", "ub.poison"),
}
_WHOLE_VIEWS = ("expand_shape", "collapse_shape", "cast")
_PARTIAL_VIEWS = ("subview", "reinterpret_cast", "view", "extract_slice", "getelementptr")
_WRITES_SECOND = (
    "store",
    "copy",
    "vector_store",
    "transfer_write",
    "insert_slice",
    "pack",
    "unpack",
)
_ONLY_READS = ("load", "vector_load", "transfer_read", "copy", "return")
_NO_ACCESS = ("dealloc", "dim")


@dataclass
class Doubt:
    """The accesses to an undefined value that come before it is provably written in full."""

    readers: set[int] = field(default_factory=set)
    writers: set[tuple[object, ...]] = field(default_factory=set)


def new_doubts(before: View, after: View) -> list[Operation]:
    """Return the sources of undefined values that may be read now, and could not before.

    The input is trusted. So where we cannot prove a buffer written, it must keep all its
    writers as they are, and gain no reader.
    """
    old = {source.uid: doubt for source, doubt in _doubts(before).items()}
    return [
        source
        for source, doubt in _doubts(after).items()
        if not doubt.readers <= (known := old.get(source.uid, Doubt())).readers
        or not doubt.writers >= known.writers
    ]


def _doubts(view: View) -> dict[Operation, Doubt]:
    origins: dict[Value, tuple[Operation, bool]] = {}
    doubts, written = defaultdict[Operation, Doubt](Doubt), set[Operation]()
    for op in view.operations:
        verb = op.name.rpartition(".")[2]
        if op.name in _UNDEFINED:
            origins.update(dict.fromkeys(op.results, (op, True)))
            continue
        for index, value in enumerate(op.operands):
            source, whole = origins.get(value, (None, False))
            if source is None or source in written or verb in _NO_ACCESS:
                continue
            if index == 0 and verb in (*_WHOLE_VIEWS, *_PARTIAL_VIEWS):
                origins[op.results[0]] = source, whole and verb in _WHOLE_VIEWS
            elif not writes(op, index):
                doubts[source].readers.add(op.uid)
                # A call, or anything else that we do not know, may be what fills it.
                if verb not in _ONLY_READS and not value.type.startswith("tensor"):
                    doubts[source].writers.add(_execution(view, op))
            elif verb == "insert_slice":
                origins[op.results[0]] = source, False
                doubts[source].writers.add((op.uid,))
            elif whole and not op.results and _fills(view, op, value, source):
                written.add(source)
            elif not op.results:
                doubts[source].writers.add(_execution(view, op))
    return {source: doubt for source, doubt in doubts.items() if doubt.readers}


def _execution(view: View, op: Operation) -> tuple[object, ...]:
    """Return something that changes with where the operation writes, how often, or by whom."""
    loops = [
        nest for nest in view.ancestors(op) if not nest.get("sym_name") and nest in view.parent
    ]
    callees = view.symbols_named.get(op, ())
    return (
        tuple(one.uid for callee in callees for one in walk([callee])),
        *(
            (
                one.uid,
                *(
                    text
                    for text in (*one.properties.values(), *one.attributes.values())
                    if "@" not in text
                ),
                *(value.uid for value in one.operands if value.type == "index" or one.regions),
            )
            for one in (op, *loops)
        ),
    )


def new_zeros(before: View, after: View) -> bool:
    """Say whether a step, a divisor or a size has become a constant zero."""
    return not _zeros(after) <= _zeros(before)


def _zeros(view: View) -> set[int]:
    return {
        op.uid
        for op in view.operations
        if any(_number(view, value) == 0 for value in _never_zero(op) if value.type == "index")
    }


def _never_zero(op: Operation) -> tuple[Value, ...]:
    if op.name in ("scf.for", "scf.parallel"):
        rank = (segment_sizes(op) or [1])[0]
        return op.operands[2 * rank : 3 * rank]
    if "div" in op.name or ".rem" in op.name:
        return op.operands[1:]
    return op.operands if op.name in _UNDEFINED else ()


def freed_globals(view: View) -> list[Operation]:
    """Return the deallocations of buffers that have given way to globals."""
    return [
        op
        for op in view.operations
        if op.name == "memref.dealloc"
        and (source := view.definer.get(op.operands[0]))
        and source.name == "memref.get_global"
    ]


def writes(op: Operation, index: int) -> bool:
    """Say whether the operation writes to an operand without reading it."""
    if op.dialect == "linalg" and op.regions:
        inputs = (segment_sizes(op) or [len(op.operands) - 1])[0]
        argument = op.blocks[0].arguments[index : index + 1]
        body = walk(op.blocks[0].operations)
        return index >= inputs and not any(v in argument for one in body for v in one.operands)
    return index == 1 and op.name.rpartition(".")[2] in _WRITES_SECOND


def _fills(view: View, write: Operation, buffer: Value, source: Operation) -> bool:
    """Say whether the write is sure to run, and to reach every element."""
    counts: dict[Value, int | None] = {}
    for nest in view.ancestors(write):
        if nest is view.parent.get(source):
            break
        loops = dict(_trip_counts(view, nest))
        if not loops or not all(loops.values()):
            return False
        counts |= loops
    shape = shaped(buffer.type)
    if not write.name.endswith(("store", "transfer_write")):
        return True
    indices: list[Value | None] = list(write.operands[2:])
    if map_ := write.get("map"):
        results = parse_map(map_).results
        if not all(isinstance(result, Dim) or result == Constant(0) for result in results):
            return False
        indices = [indices[one.position] if isinstance(one, Dim) else None for one in results]
    # On an axis of one element, any index that is in bounds reaches it.
    long = [
        (n, i) for n, i in zip(shape.extents if shape else "?", indices, strict=False) if n != "1"
    ]
    distinct = len({index for _, index in long}) == len(long)
    return bool(shape) and distinct and all(i and n == str(counts.get(i)) for n, i in long)


def _trip_counts(view: View, loop: Operation) -> Iterator[tuple[Value, int | None]]:
    """Yield each induction variable, with its end if it counts up from zero by one."""
    if loop.name == "affine.for" and (lower := loop.get("lowerBoundMap")):
        upper = parse_map(loop.get("upperBoundMap") or "").results
        plain = parse_map(lower).results == (Constant(0),) and integers(loop.get("step") or "") == [
            1
        ]
        end = upper[0].value if len(upper) == 1 and isinstance(upper[0], Constant) else None
        yield loop.blocks[0].arguments[0], end if plain else None
    elif loop.name in ("scf.for", "scf.parallel"):
        rank = (segment_sizes(loop) or [1])[0]
        for axis, variable in enumerate(loop.blocks[0].arguments[:rank]):
            start, end, step = (_number(view, v) for v in loop.operands[axis : 3 * rank : rank])
            yield variable, end if (start, step) == (0, 1) else None


def _number(view: View, value: Value) -> int | None:
    op = view.definer.get(value)
    return next(iter(integers(op.get("value") or "")), None) if op else None
