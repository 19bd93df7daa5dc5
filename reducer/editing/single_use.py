"""Functions in which every value has exactly one use, as in a dataflow circuit.

Their verifiers may not ask for that, but their passes do, so no plain deletion keeps a failure.
"""

from collections.abc import Iterator
from dataclasses import replace

from reducer.edit import Edit
from reducer.editing.functions import FunctionOp, functions
from reducer.editing.index import ModuleIndex
from reducer.ir.tree import Operation, Value


def single_use_kinds(original: ModuleIndex) -> set[str]:
    """Return the names of such functions.

    A plain chain also uses each value once, so there must be an operation that only copies one.
    """
    copiers = [op for op in original.operations if _is_fork(op) and op in original.parent]
    kinds = {original.parent[op].name for op in copiers}
    return kinds and kinds - {
        function.op.name
        for function in functions(original)
        if any(len(original.users.get(value, ())) != 1 for value in _values(function))
    }


def with_single_uses(view: ModuleIndex, kinds: set[str]) -> Edit | None:
    """Give each further use an argument of its own, return unused results, drop idle arguments."""
    rewrite = {
        function.op: [mended]
        for function in functions(view)
        if function.op.name in kinds and len(function.op.blocks) == 1 and function.returns
        if not view.symbol_users.get(function.op) and (mended := _mended(function))
    }
    return Edit(rewrite=rewrite) if rewrite else None


def _mended(function: FunctionOp) -> Operation | None:
    (body,), used, added = function.op.blocks, set[Value](), list[Value]()
    if any(op.regions for op in body.operations):
        return None

    def once(value: Value) -> Value:
        if value in used:
            added.append(value := Value(value.type))
        used.add(value)
        return value

    *others, last = (replace(op, operands=tuple(map(once, op.operands))) for op in body.operations)
    unused = [value for op in others for value in op.results if value not in used]
    arguments = (*(value for value in body.arguments if value in used), *added)
    if not unused and arguments == body.arguments:
        return None
    operations = (*others, replace(last, operands=(*last.operands, *unused)))
    return function.with_body((replace(body, arguments=arguments, operations=operations),))


def _is_fork(op: Operation) -> bool:
    return (
        len(op.results) > 1
        and len(op.operands) == 1
        and not (op.regions or op.properties or op.attributes)
        and all(value.type == op.operands[0].type for value in op.results)
    )


def _values(function: FunctionOp) -> Iterator[Value]:
    for block in function.op.blocks:
        yield from block.arguments
        yield from (value for op in block.operations for value in op.results)
