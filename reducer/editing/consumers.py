"""The shortest ways in which the input puts a value to use."""

from collections import defaultdict, deque
from collections.abc import Iterable

from reducer.editing.index import AddedOperation, ModuleIndex
from reducer.ir.tree import Operation, Value


class Consumers:
    """Passes drop a value that leads to no effect. An operation without results has one."""

    def __init__(self, view: ModuleIndex, operations: Iterable[Operation]) -> None:
        usable = [
            op
            for op in operations
            if not (op.regions or op in view.terminators or op in view.symbols_named)
        ]
        self.simplest = {
            op.operands[0].type: op for op in reversed(usable) if len(op.operands) == 1
        }
        """For each type, the first operation that takes nothing else."""
        by_result = defaultdict(list)
        for op in sorted(usable, key=lambda op: len(op.operands)):
            by_result[op.results[0].type if op.results else None].append(op)
        self._next: dict[str, tuple[Operation, int]] = {}
        """The first step from each type, found breadth first from the effects."""
        pending = deque[str | None]([None])
        while pending:
            for op in by_result[pending.popleft()]:
                for position, value in enumerate(op.operands):
                    if value.type not in self._next:
                        self._next[value.type] = op, position
                        pending.append(value.type)

    def using(self, value: Value) -> list[Operation]:
        """Return operations from the value to an effect. Their other operands are not defined."""
        chain: list[Operation] = []
        while value.type in self._next:
            op, position = self._next[value.type]
            others = {one.type: Value(one.type) for one in op.operands}
            operands = [others[one.type] for one in op.operands]
            operands[position] = value
            results = tuple(Value(result.type) for result in op.results)
            chain.append(
                AddedOperation(op.name, results, tuple(operands), op.properties, op.attributes)
            )
            if not results:
                break
            value = results[0]
        return chain
