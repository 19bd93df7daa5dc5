"""`--inline`"""

from collections import Counter
from collections.abc import Sequence

from reducer.ir.tree import Operation, new_uid
from transforms.passes.canonicalize import PATTERNS
from transforms.pipeline.definition import Pass, PassError
from transforms.rewrite.drivers import apply_greedily
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.symbols import (
    erase_dead_symbols,
    expect_symbol_table,
    is_symbol_table,
    referenced_names,
    symbol_name,
)
from transforms.rewrite.thaw import freeze, thaw, with_operations
from transforms.rewrite.traits import sees_outer_values
from transforms.rewrite.view import Block, Op, Value


def inline_calls(table: Operation) -> Operation:
    """Inline every `func.call` that can be, and erase the private functions left unused."""
    return erase_dead_symbols(_inline_within(table), _is_definition)


def _inline_within(table: Operation) -> Operation:
    try:
        changed = _Inliner(table).run()
    except RecursionError:
        raise PassError(table, "the calls nest too deeply to be inlined") from None
    operations = [
        _inline_within(op) if is_symbol_table(op) else changed.get(op, op)
        for op in table.blocks[0].operations
    ]
    return with_operations(table, operations)


def _is_definition(op: Operation) -> bool:
    return op.name == "func.func" and bool(op.blocks)


class _Inliner:
    """Flattens a callee before it is copied. A cycle keeps one call.

    A private function with one caller is instead taken as it is, and flattened there: otherwise
    each function of a chain would get a copy of all below it.
    """

    def __init__(self, table: Operation) -> None:
        operations = table.blocks[0].operations
        self._waiting = {symbol_name(op): op for op in operations if _is_definition(op)}
        uses = Counter(referenced_names([table]))
        self._used_once = {
            name
            for name, op in self._waiting.items()
            if uses[name] == 1 and op.get("sym_visibility") == '"private"'
        }
        self._flat: dict[str, Op] = {}
        self._changed: dict[Operation, Operation] = {}

    def run(self) -> dict[Operation, Operation]:
        """Return the new version of each function that changed."""
        for name in sorted(self._waiting, key=self._used_once.__contains__):
            self._flattened(name)
        return self._changed

    def _flattened(self, name: str) -> Op | None:
        """Return None for a declaration, and for a function that is still being flattened."""
        if function := self._waiting.pop(name, None):
            view = thaw(function)
            if self._inline_into(view) | apply_greedily(view, PATTERNS):
                self._changed[function] = freeze(view)
            self._flat[name] = view
        return self._flat.get(name)

    def _inline_into(self, caller: Op) -> bool:
        rewriter, calls = Rewriter(caller), _calls_last_first(caller)
        while calls:
            call = rewriter.point = calls.pop()
            name = call.get("callee")[1:].strip('"')
            only = self._waiting.get(name) if name in self._used_once else None
            if only and _can_inline(call, whole := thaw(only), caller):
                del self._waiting[name]
                copy = rewriter.clone(whole)
                calls += _calls_last_first(copy)
            elif (callee := self._flattened(name)) and _can_inline(call, callee, caller):
                copy = rewriter.clone(callee)
            else:
                continue
            if len(copy.blocks) == 1:
                results = rewriter.splice(copy.body, call.operands)
            else:
                results = _branch_through(rewriter, call, copy, caller.regions[0])
            rewriter.replace(call, results)
            rewriter.erase(copy)
        return rewriter.changed


def _calls_last_first(op: Op) -> list[Op]:
    """Skip what may be a symbol table, in which a name means another function."""
    calls = []
    for inner in (inner for block in op.blocks[::-1] for inner in block.operations[::-1]):
        if inner.name == "func.call":
            calls.append(inner)
        elif inner.regions and sees_outer_values(inner):
            calls += _calls_last_first(inner)
    return calls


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
    """Split the call's block, branch to the callee's blocks, and from its returns to the rest.

    What precedes the call moves to a new block, so that calls in order move each operation once.
    """
    rest, blocks = call.block, callee.blocks
    assert rest
    rewriter.create("cf.br", call.operands).successors = (blocks[0].uid,)
    head = Block(rest.arguments, rest.uid)
    while (op := rest.first) and op is not call:
        op.move(head)
    rest.uid, callee.regions = new_uid(), ()
    rest.set_arguments([Value(result.type) for result in call.results])
    for block in (head, *blocks):
        block.parent = rest.parent
    for block in blocks:
        if block.terminator.name == "func.return":
            block.terminator.name, block.terminator.successors = "cf.br", (rest.uid,)
    place = region.index(rest)
    region[place:place] = [head, *blocks]
    return rest.arguments


PASS = Pass(
    "inline",
    "Inline calls, and canonicalize each function",
    lambda root, options: inline_calls(expect_symbol_table(root)),
    inert_options="default-pipeline=canonicalize inlining-threshold=4294967295 max-iterations=4",
)
