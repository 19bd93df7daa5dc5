"""Keeps a program from reading what nothing wrote, so that a wrong result still means a bug."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field

from reducer.dialects import Trait, dialect_of, has_trait
from reducer.dialects.memref import filled_global, frees_global
from reducer.edit import Edit, Placeholder
from reducer.editing.functions import functions
from reducer.editing.policy import Policy
from reducer.editing.preconditions import breaks_precondition
from reducer.editing.view import View
from reducer.ir.segments import segment_sizes
from reducer.ir.tree import Operation, Value, walk
from reducer.ir.types import integers, shaped


class DefinedBehaviour(Policy[View]):
    """The policy of `--defined`: no candidate has undefined behaviour that the input lacks."""

    placeholders = (Placeholder.CONSTANT,)
    runs_program = True

    def allows(self, edit: Edit) -> bool:
        return edit.keeps_defined and not edit.retype

    def global_for(self, name: str, value: Value) -> tuple[Operation, Operation] | None:
        return filled_global(name, value)

    def repaired(
        self, before: View, after: View, apply: Callable[[View, Edit], View]
    ) -> View | None:
        if _has_answer(before) and not _has_answer(after):
            return None
        if new_zeros(before, after) or breaks_precondition(before, after):
            return None
        # An erased buffer gives way to a global with contents, which must not be freed.
        if erased := newly_uninitialized(before, after):
            after = apply(after, Edit(erase=erased))
        if erased := freed_globals(after):
            after = apply(after, Edit(erase=erased))
        return after


def _has_answer(view: View) -> bool:
    """Say whether `@main` returns anything for the test to look at."""
    return any(one.results for one in functions(view) if one.op.get("sym_name") == '"main"')


@dataclass
class _UnprovenAccesses:
    """The accesses to an undefined value that come before it is provably written in full."""

    readers: set[int] = field(default_factory=set)
    writers: set[tuple[object, ...]] = field(default_factory=set)


def newly_uninitialized(before: View, after: View) -> list[Operation]:
    """Return the sources of undefined values that may be read now, and could not before.

    The input is trusted. So where we cannot prove a buffer written, it must keep all its
    writers as they are, and gain no reader.
    """
    old = {source.uid: access for source, access in _unproven_accesses(before).items()}
    return [
        source
        for source, access in _unproven_accesses(after).items()
        if not access.readers <= (known := old.get(source.uid, _UnprovenAccesses())).readers
        or not access.writers >= known.writers
    ]


def _unproven_accesses(view: View) -> dict[Operation, _UnprovenAccesses]:
    origins: dict[Value, tuple[Operation, bool]] = {}
    accesses, written = (
        defaultdict[Operation, _UnprovenAccesses](_UnprovenAccesses),
        set[Operation](),
    )
    for op in view.operations:
        if op.name in dialect_of(op.name).undefined:
            origins.update(dict.fromkeys(op.results, (op, True)))
            continue
        for index, value in enumerate(op.operands):
            source, whole = origins.get(value, (None, False))
            if source is None or source in written or has_trait(op.name, Trait.NO_ACCESS):
                continue
            if index == 0 and has_trait(op.name, Trait.WHOLE_VIEW, Trait.PARTIAL_VIEW):
                origins[op.results[0]] = source, whole and has_trait(op.name, Trait.WHOLE_VIEW)
            elif not writes(op, index):
                accesses[source].readers.add(op.uid)
                # A call, or anything else that we do not know, may be what fills it.
                only_reads = has_trait(op.name, Trait.READS, Trait.COPIES, Trait.RETURN)
                if not only_reads and not value.type.startswith("tensor"):
                    accesses[source].writers.add(_execution(view, op))
            elif has_trait(op.name, Trait.INSERTS):
                origins[op.results[0]] = source, False
                accesses[source].writers.add((op.uid,))
            elif whole and not op.results and _fills(view, op, value, source):
                written.add(source)
            elif not op.results:
                accesses[source].writers.add(_execution(view, op))
    return {source: access for source, access in accesses.items() if access.readers}


def _execution(view: View, op: Operation) -> tuple[object, ...]:
    """Return something that changes with where the operation writes, how often, or by whom."""
    loops = [
        outer for outer in view.ancestors(op) if not outer.get("sym_name") and outer in view.parent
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
    """Say whether a step or a size has become a constant zero."""
    return not _zeros(after) <= _zeros(before)


def _zeros(view: View) -> set[int]:
    return {
        op.uid
        for op in view.operations
        if any(_number(view, value) == 0 for value in _never_zero(op) if value.type == "index")
    }


def _never_zero(op: Operation) -> Sequence[Value]:
    dialect = dialect_of(op.name)
    if counters := dialect.counters(op):
        return [counter.step for counter in counters if isinstance(counter.step, Value)]
    return op.operands if op.name in dialect.undefined else ()


def freed_globals(view: View) -> list[Operation]:
    """Return the deallocations of buffers that have given way to globals."""
    return [op for op in view.operations if frees_global(op, view.definer)]


def writes(op: Operation, index: int) -> bool:
    """Say whether the operation writes to an operand without reading it."""
    known = dialect_of(op.name).overwrites(op, index)
    if known is not None:
        return known
    return index == 1 and has_trait(op.name, Trait.STORES, Trait.COPIES, Trait.INSERTS)


def may_write(view: View, op: Operation, index: int) -> bool:
    """Say whether the operation can change a buffer operand. A declared function only prints."""
    if has_trait(op.name, Trait.STORES, Trait.COPIES):
        return index == 1
    if op.dialect == "linalg":
        return index >= (segment_sizes(op) or [len(op.operands) - 1])[0]
    if callees := view.symbols_named.get(op):
        return any(callee.blocks for callee in callees)
    return not has_trait(op.name, Trait.READS, Trait.NO_ACCESS, Trait.PURE, Trait.TERMINATOR)


def _fills(view: View, write: Operation, buffer: Value, source: Operation) -> bool:
    """Say whether the write is sure to run, and to reach every element."""
    counts: dict[Value | int | None, int | None] = {}
    for outer in view.ancestors(write):
        if outer is view.parent.get(source):
            break
        loops = dict(_trip_counts(view, outer))
        if not loops or not all(loops.values()):
            return False
        counts.update(loops.items())
    shape = shaped(buffer.type)
    if not has_trait(write.name, Trait.STORES):
        return True
    indices = dialect_of(write.name).stored_at(write)
    # On an axis of one element, any index that is in bounds reaches it.
    long = [
        (n, i) for n, i in zip(shape.extents if shape else "?", indices, strict=False) if n != "1"
    ]
    distinct = len({index for _, index in long}) == len(long)
    return bool(shape) and distinct and all(n == str(counts.get(i)) for n, i in long)


def _trip_counts(view: View, loop: Operation) -> Iterator[tuple[Value, int | None]]:
    """Yield each induction variable, with its end if it counts up from zero by one."""
    for variable, *bounds in dialect_of(loop.name).counters(loop):
        start, end, step = (_number(view, bound) for bound in bounds)
        yield variable, end if (start, step) == (0, 1) else None


def _number(view: View, value: Value | int | None) -> int | None:
    if not isinstance(value, Value):
        return value
    op = view.definer.get(value)
    return next(iter(integers(op.get("value") or "")), None) if op else None
