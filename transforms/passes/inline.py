"""`--inline`"""

from collections.abc import Mapping, Sequence

from reducer.ir.tree import Operation, walk
from transforms.passes.canonicalize import canonicalize
from transforms.pipeline.definition import Pass
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.symbols import (
    erase_dead_symbols,
    expect_symbol_table,
    is_symbol_table,
    symbol_name,
)
from transforms.rewrite.thaw import edit_functions, thaw, with_operations
from transforms.rewrite.view import Block, Op, Value


def inline_calls(table: Operation) -> Operation:
    """Inline every `func.call` that can be, and erase the private functions left unused."""
    operations = table.blocks[0].operations
    waiting = {symbol_name(op): op for op in operations if _is_definition(op)}
    done: dict[str, Operation] = {}
    callees: dict[str, Op] = {}

    def finish(name: str) -> None:
        """Callees first, so that each is flat before it is copied. A cycle keeps one call."""
        function = waiting.pop(name)
        called = [_callee(op) for op in walk([function]) if op.name == "func.call"]
        for callee in called:
            if callee in waiting:
                finish(callee)
            if callee in done and callee not in callees:
                callees[callee] = thaw(done[callee])
        if called:
            function = edit_functions(function, lambda view: _inline_into(view, callees))
        done[name] = canonicalize(function)

    for name in list(waiting):
        if name in waiting:
            finish(name)
    inlined = [
        inline_calls(op) if is_symbol_table(op) else done.get(symbol_name(op), op)
        for op in operations
    ]
    return erase_dead_symbols(with_operations(table, inlined), _is_definition)


def _is_definition(op: Operation) -> bool:
    return op.name == "func.func" and bool(op.blocks)


def _callee(call: Operation | Op) -> str:
    return (call.get("callee") or "")[1:].strip('"')


def _inline_into(caller: Op, callees: Mapping[str, Op]) -> bool:
    rewriter = Rewriter(caller)
    # Backwards, so that splitting a block at each call moves each operation once.
    for call in caller.nested(backwards=True):
        callee = callees.get(_callee(call)) if call.name == "func.call" else None
        if callee and _can_inline(call, callee, caller):
            rewriter.point = call
            copy = rewriter.clone(callee)
            if len(copy.blocks) == 1:
                results = rewriter.splice(copy.body, call.operands)
            else:
                results = _branch_through(rewriter, call, copy, caller.regions[0])
            rewriter.replace(call, results)
            rewriter.erase(copy)
    return rewriter.changed


def _can_inline(call: Op, callee: Op, caller: Op) -> bool:
    if call.has("no_inline") or callee.has("no_inline"):
        return False
    exits = [block.terminator for block in callee.blocks]
    if not all(op.successors or op.name == "func.return" for op in exits):
        return False
    # Only a function's body may hold several blocks, and makes any index an affine symbol.
    return call.parent is caller or (
        len(exits) == 1 and not any(op.name.startswith("affine.") for op in callee.nested())
    )


def _branch_through(
    rewriter: Rewriter, call: Op, callee: Op, region: list[Block]
) -> Sequence[Value]:
    """Split the call's block, branch to the callee's blocks, and from its returns to the rest."""
    assert call.block and call.parent
    rest = Block([Value(result.type) for result in call.results])
    while op := call.next:
        op.move(rest)
    blocks, callee.regions = callee.blocks, ()
    for block in (*blocks, rest):
        block.parent = call.parent
    for block in blocks:
        if block.terminator.name == "func.return":
            block.terminator.name, block.terminator.successors = "cf.br", (rest.uid,)
    rewriter.create("cf.br", call.operands).successors = (blocks[0].uid,)
    after = region.index(call.block) + 1
    region[after:after] = [*blocks, rest]
    return rest.arguments


PASS = Pass(
    "inline",
    "Inline calls, and canonicalize each function",
    lambda root, options: inline_calls(expect_symbol_table(root)),
)
