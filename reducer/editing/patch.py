"""Merges edits, and makes their changes to one list of operations at a time."""

import functools
from collections.abc import Callable, Iterable, Sequence

from reducer.edit import Edit
from reducer.editing.functions import as_declaration, without_entries
from reducer.editing.view import View
from reducer.ir.segments import without_operands
from reducer.ir.tree import Block, Operation, Value, walk


class Patch:
    def __init__(self, view: View, edits: Sequence[Edit]) -> None:
        self._view = view
        self.erased: set[Operation | Block] = set()
        self.dropped: set[Value] = set()
        self.substitutes: dict[Value, Value] = {}
        self.types: dict[Value, str] = {}
        self._rewrites: dict[Operation, Sequence[Operation]] = {}
        self._operands: dict[Operation, set[int]] = {}
        self._attributes: dict[Operation, dict[str, str | None]] = {}
        for edit in edits:
            self.erased.update(edit.erase)
            self.dropped.update(edit.drop_values)
            self.substitutes.update(edit.substitute)
            self.types.update(edit.retype)
            self._rewrites.update(edit.rewrite)
            for op, indices in edit.drop_operands.items():
                self._operands.setdefault(op, set()).update(indices)
            for op, changes in edit.attributes.items():
                self._attributes.setdefault(op, {}).update(changes)
        self._keep_required()
        self.released = {
            op.operands[at]
            for op, gone in self._operands.items()
            for at in gone
            if at < len(op.operands)
        }
        """The values that an edit takes a use from on purpose."""
        self.respell = _composed([edit.respell for edit in edits if edit.respell])
        self.keep_alive = any(edit.keep_alive for edit in edits)
        self._keep_referenced_symbols()
        self._changed = {*self._rewrites, *self._operands, *self._attributes}
        self._changed.update(view.definer[v] for v in self.dropped if v in view.definer)

    def operations(self, operations: Iterable[Operation]) -> list[Operation]:
        """Return the operations as edited, without looking into their regions."""
        pending = [op for op in operations if op not in self.erased]
        if self._changed.isdisjoint(pending):
            return pending
        pending.reverse()
        edited, rewrites = [], self._rewrites
        while pending:
            op = pending.pop()
            if op in rewrites:
                pending += [new for new in reversed(rewrites.pop(op)) if new not in self.erased]
                continue
            indices, changes = self._operands.get(op), self._attributes.get(op)
            op = without_entries(op, indices or (), self.dropped)
            op = without_operands(op, indices) if indices else op
            edited.append(op.updated(changes) if changes else op)
        return edited

    def is_referenced(self, symbol: Operation) -> bool:
        return any(map(self._survives, self._view.symbol_users.get(symbol, ())))

    def _survives(self, op: Operation) -> bool:
        inner: Operation | None = op
        while inner and inner not in self.erased and inner not in self._declared:
            inner = self._view.parent.get(inner)
        return inner is None and op not in self._replaced

    def _keep_required(self) -> None:
        """Such an operation works on the block arguments of the one that calls for it."""
        for op, holder in self._view.required.items():
            self.erased.discard(op)
            arguments = {value.type: value for value in holder.blocks[0].arguments}
            for value in op.operands:
                if self._view.definer.get(value) in self.erased and value.type in arguments:
                    self.substitutes[value] = arguments[value.type]

    def _keep_referenced_symbols(self) -> None:
        self._declared: set[Operation] = set()
        self._replaced = {
            op for op, new in self._rewrites.items() if all(one.uid != op.uid for one in new)
        }
        view = self._view
        pending = [symbol for symbol in view.symbol_users if symbol in self.erased]
        while pending:
            symbol = pending.pop()
            if symbol in self.erased and self.is_referenced(symbol):
                self.erased.remove(symbol)
                if not view.context.policy.runs_program and (declaration := as_declaration(symbol)):
                    self._rewrites[symbol] = [declaration]
                    self._declared.add(symbol)
                else:
                    pending += [
                        one for op in walk([symbol]) for one in view.symbols_named.get(op, ())
                    ]
        for symbol in view.symbol_users if self.keep_alive else ():
            if symbol in self.erased or symbol in self._declared:
                continue
            if symbol.get("sym_visibility") and symbol.blocks and not self.is_referenced(symbol):
                self._attributes.setdefault(symbol, {})["sym_visibility"] = None


def _composed(functions: Sequence[Callable[[str], str]]) -> Callable[[str], str] | None:
    def respell(text: str) -> str:
        for function in functions:
            text = function(text)
        return text

    return functools.cache(respell) if functions else None
