"""The entry function as a graph of values. A buffer counts as one value, with its last contents."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from reducer.dialects import dialect_of
from reducer.editing.definedness import may_write
from reducer.editing.functions import FunctionOp, as_function
from reducer.editing.view import Context, View
from reducer.ir.tree import Module, Operation, Value, walk


def entry_function(module: Module) -> FunctionOp | None:
    """Return `@main`, or else the first public function."""
    public = [
        function
        for op in walk(module.operations)
        if op.regions and (function := as_function(op)) and function.has_body
        if op.get("sym_visibility") != '"private"'
    ]
    named = [function for function in public if function.op.get("sym_name") == '"main"']
    return next(iter(named or public), None)


@dataclass
class Cut:
    """What takes the place of some values. One without operations becomes an argument."""

    definitions: dict[Value, Sequence[Operation]] = field(default_factory=dict)
    symbols: list[Operation] = field(default_factory=list)


class Dataflow:
    def __init__(self, module: Module, function: FunctionOp, keeps_arguments: bool) -> None:
        self.module, self.function, self.keeps_arguments = module, function, keeps_arguments
        self.view = View(module, Context())
        self.operations: list[Operation]
        *self.operations, self.terminator = function.op.blocks[0].operations
        self.reads: dict[Operation, list[Value]] = {}
        self.producers: dict[Value, list[Operation]] = defaultdict(list)
        """Each value's definer, and after it the writers of a buffer. Arguments have no definer."""
        self.reads[self.terminator] = list(self.terminator.operands)
        roots: dict[Value, Value] = {}
        for op in self.operations:
            self.reads[op] = outer_values(op)
            for value in op.results:
                self.producers[value].append(op)
            for inner in walk([op]):
                buffers = [v for v in inner.operands if is_buffer(v)]
                if buffers:
                    root = roots.get(buffers[0], buffers[0])
                    roots.update(dict.fromkeys(filter(is_buffer, inner.results), root))
                for index, value in enumerate(inner.operands):
                    if is_buffer(value) and may_write(self.view, inner, index):
                        writers = self.producers[roots.get(value, value)]
                        writers += [op] * (op not in writers[-1:])
        self.position = {op: index for index, op in enumerate(self.operations)}

    @classmethod
    def of(cls, module: Module, keeps_arguments: bool = False) -> "Dataflow | None":
        """None unless the entry function is one block that returns."""
        function = entry_function(module)
        is_straight = function and len(function.op.blocks) == 1 and function.returns
        return cls(module, function, keeps_arguments) if function and is_straight else None

    def following(self, module: Module) -> "Dataflow":
        """Return the graph of a module that was made from this one."""
        flow = Dataflow.of(module, self.keeps_arguments)
        assert flow
        return flow

    @cached_property
    def sinks(self) -> list[Operation]:
        """What shows values: the return, and operations that only consume, such as prints."""
        producing = {op for ops in self.producers.values() for op in ops}
        consumers = [op for op in self.operations if op not in producing]
        shown = (op for op in (*consumers, self.terminator) if op.name != "memref.dealloc")
        return [op for op in shown if op.operands or op.regions]

    def operands_of(self, value: Value) -> list[Value]:
        """Return the values that this one is computed from directly."""
        read = (one for op in self.producers.get(value, ()) for one in self.reads[op])
        return [one for one in dict.fromkeys(read) if one is not value]

    def ancestors(self, values: Iterable[Value], known: Collection[Value] = ()) -> set[Value]:
        """Return the values and all that feeds them, without looking behind the `known` ones."""
        found = set(pending := list(values))
        while pending:
            if (value := pending.pop()) not in known:
                fresh = [one for one in self.operands_of(value) if one not in found]
                found.update(fresh)
                pending += fresh
        return found

    def in_order(self, values: Iterable[Value]) -> list[Value]:
        """Sort values by when they are complete. The order depends on the module alone."""

        def key(value: Value) -> tuple[int, int]:
            ops = self.producers.get(value)
            return self.position[ops[-1]] if ops else -1, value.uid

        return sorted(values, key=key)

    def is_source(self, value: Value) -> bool:
        """An argument, or a value such as a constant that is made from nothing."""
        ops = self.producers.get(value, ())
        callees = (callee for op in ops for callee in self.view.symbols_named.get(op, ()))
        return not any(op.operands or op.blocks for op in (*ops, *callees))

    def depends_on_arguments(self, value: Value) -> bool:
        return not self.ancestors([value]).isdisjoint(self.function.arguments)

    def rebuilt(
        self, ending: Sequence[Operation], cut: Cut | None = None, symbols: Sequence[Operation] = ()
    ) -> Module:
        """Return the module with a new end to its entry function, and only what feeds that."""
        cut = cut or Cut()
        known, own = cut.definitions, {value for op in walk(ending) for value in op.results}
        live = self.ancestors((v for op in ending for v in outer_values(op) if v not in own), known)
        kept = {op for value in live - known.keys() for op in self.producers.get(value, ())}
        # An operation that stays for one of its results defines the others too.
        given = [v for v in known if v in live and self.view.definer.get(v) not in kept]
        arguments = [v for v in self.function.arguments if v in live or self.keeps_arguments]
        arguments += [value for value in given if not known[value]]
        operations = [op for value in given for op in known[value]]
        operations += [*(op for op in self.operations if op in kept), *ending]
        return self.with_body(arguments, operations, [*cut.symbols, *symbols])

    def with_body(
        self,
        arguments: Sequence[Value],
        operations: Sequence[Operation],
        symbols: Sequence[Operation] = (),
    ) -> Module:
        """Give the entry function a new body, add the symbols, and drop those that nothing uses."""
        old = self.function.op
        block = replace(old.blocks[0], arguments=tuple(arguments), operations=tuple(operations))
        entry = self.function.with_body((block,))
        view = View(replaced(self.module, {old: [*symbols, entry]}), Context())
        live, pending = {entry}, [entry]
        while pending:
            named = {s for op in walk([pending.pop()]) for s in view.symbols_named.get(op, ())}
            pending += named - live
            live |= named
        parent = view.parent.get(entry)
        dead = [op for (table, _), op in view.symbols.items() if table is parent and op not in live]
        # Others, such as an initializer or a transform script, may be found without a reference.
        return replaced(view.module, {op: [] for op in dead if op.dialect in ("func", "memref")})

    def constant_like(self, value: Value) -> Operation | None:
        """Return a constant that defines the value, in the program's own dialect if it has one."""
        made = (dialect_of(name).constant(value) for name in (*self.view.dialects, "arith"))
        return next((op for op in made if op and op.get("value")), None)


def is_buffer(value: Value) -> bool:
    return value.type.startswith("memref")


def outer_values(op: Operation) -> list[Value]:
    """Return the operands, and the values that the operation's regions capture."""
    if not op.regions:
        return list(op.operands)
    inside = list(walk([op]))
    own = {value for one in inside for value in one.results}
    own.update(value for one in inside for block in one.blocks for value in block.arguments)
    return list(dict.fromkeys(v for one in inside for v in one.operands if v not in own))


def replaced(module: Module, changes: Mapping[Operation, Sequence[Operation]]) -> Module:
    """Swap operations for others that define the same values."""

    def within(operations: Iterable[Operation]) -> tuple[Operation, ...]:
        return tuple(new for op in operations for new in changes.get(op, None) or kept(op))

    def kept(op: Operation) -> list[Operation]:
        if op in changes or not op.regions:
            return [op] * (op not in changes)
        regions = (
            tuple(replace(block, operations=within(block.operations)) for block in region)
            for region in op.regions
        )
        return [replace(op, regions=tuple(regions))]

    return replace(module, operations=within(module.operations))
