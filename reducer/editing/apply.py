"""Applies edits and repairs what they break, in one walk over what is kept."""

import functools
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from reducer.edit import Edit, Placeholder
from reducer.editing.branches import arities, reroute
from reducer.editing.functions import FunctionOp, as_function
from reducer.editing.index import MODULE, AddedOperation, is_function, is_like_function
from reducer.editing.patch import Patch
from reducer.editing.placeholders import Definitions, Materializer, PlaceholderValue, Unrepairable
from reducer.editing.single_use import with_single_uses
from reducer.editing.slices import is_unreturnable
from reducer.editing.view import View
from reducer.ir.dominance import dominator_tree, reverse_postorder, successors
from reducer.ir.tree import Attributes, Block, Module, Operation, Region, Value


def apply(view: View, edits: Sequence[Edit]) -> Module | None:
    """Return the edited module, or None where it cannot be made whole."""
    try:
        if not (module := _rebuilt(view, edits)):
            return None
        edited, conventions = View(module, view.context), view.context.conventions
        kinds = conventions and conventions.single_use_kinds
        if kinds and (repair := with_single_uses(edited, kinds)):
            edited = _edited(edited, repair)
        after = view.context.policy.repaired(view, edited, _edited)
        return after.module if after else None
    except Unrepairable:
        return None


def _edited(view: View, edit: Edit) -> View:
    return View(_rebuilt(view, [edit]) or view.module, view.context)


def _rebuilt(view: View, edits: Sequence[Edit]) -> Module | None:
    if edits and edits[0].replacement:
        return edits[0].replacement()
    form = next(
        (edit.placeholder for edit in edits if edit.placeholder), view.context.placeholders[0]
    )
    return _Rebuilder(view, Patch(view, edits), form).module()


@dataclass
class _IsolatedScope:
    """A region that sees no outer values. Placeholders go to its start, where they dominate all."""

    kind: str | None = None
    """The name of the operation that is the enclosing function."""
    arguments: Sequence[Value] = ()
    """Those that serve for any deleted value of their type."""
    added: Collection[Operation] = ()
    """The operations at its start that define earlier placeholders. They go with their last use."""
    placeholders: dict[Value, Value] = field(default_factory=dict)
    free_return: int | None = None
    """The uid of a return whose operands may change, because nothing calls its function."""


class _Rebuilder:
    def __init__(self, view: View, patch: Patch, form: Placeholder) -> None:
        self._view, self._patch, self._form = view, patch, form
        self._visible: dict[Value, Value] = {}
        """From a value of the old module to the same value in the new, where it is in scope."""
        self._used: set[Value] = set()
        self._early: dict[Value, Value] = {}
        self._scope = _IsolatedScope()
        self._materializer = Materializer(view, form, patch.erased)
        self._values_change = bool(
            patch.dropped or patch.types or patch.respell or patch.substitutes
        )

    def module(self) -> Module:
        module = self._view.module
        (top,) = self._isolated_region((Block((), module.operations),), None)
        aliases = self._respelled(module.aliases) if self._patch.respell else module.aliases
        return Module(top.operations, aliases, module.resources)

    def _operation(self, op: Operation) -> Operation:
        visible, respell = self._visible, self._patch.respell
        if op.uid == self._scope.free_return:
            op = replace(op, operands=tuple(filter(self._find, op.operands)))
        operands = tuple([visible.get(value) or self._resolve(value) for value in op.operands])
        if op not in self._scope.added:
            self._used.update(operands)
        if respell:
            op = replace(
                op,
                properties=self._respelled(op.properties),
                attributes=self._respelled(op.attributes),
                location=op.location and respell(op.location),
            )
        if op.regions:
            op = self._with_regions(op)
            op = self._materializer.with_globals(op)
        results = self._define(op.results)
        if operands == op.operands and results == op.results:
            return op
        return replace(op, operands=operands, results=results)

    def _with_regions(self, op: Operation) -> Operation:
        function = as_function(op)
        if function and function.has_body and len(op.regions) == 1:
            return self._function(function)
        if self._view.is_isolated(op):
            regions = tuple([self._isolated_region(region, op) for region in op.regions])
        else:
            regions = tuple([self._region(region) for region in op.regions])
        return op if regions == op.regions else replace(op, regions=regions)

    def _function(self, function: FunctionOp) -> Operation:
        op = function.op
        original = self._view.by_uid.get(op.uid, op) if self._view.symbol_users else op
        # One without a name, such as an initializer, has the type that its dialect prescribes.
        free = (
            self._form in (Placeholder.ARGUMENT, Placeholder.OPAQUE)
            and op.get("sym_name")
            and not self._patch.is_referenced(original)
        )
        body = self._isolated_region(op.regions[0], op, function if free else None)
        return op if body == op.regions[0] else function.with_body(body)

    def _isolated_region(
        self, region: Region, owner: Operation | None, free: FunctionOp | None = None
    ) -> Region:
        """`free` is the owner as a function, if its type may change."""
        outer = self._scope
        scope = self._scope = self._open_scope(region, owner, free)
        blocks = self._region(region)
        self._scope = outer
        if free and scope.free_return is not None:
            blocks = free.returning(blocks, self._orphaned)
        if not blocks or not (free or scope.placeholders or scope.added):
            return blocks
        entry = blocks[0]
        new = Definitions(
            scope.kind, entry.arguments, bool(owner and is_function(owner)), may_grow=bool(free)
        )
        self._materializer.define(scope.placeholders, new)
        self._used.update(value for op in new.operations for value in op.operands)
        operations = (*new.operations, *self._still_used(entry.operations, scope.added))
        arguments = entry.arguments
        if free:
            end = len(arguments) - len(region[0].arguments) + len(free.inputs)
            kept = [v for v in arguments[:end] if type(v) is Value or v in self._used]
            arguments = (*kept, *new.arguments, *arguments[end:])
        if (arguments, operations) != (entry.arguments, entry.operations):
            entry = replace(entry, arguments=arguments, operations=operations)
        return (entry, *blocks[1:])

    def _open_scope(
        self, region: Region, owner: Operation | None, free: FunctionOp | None
    ) -> _IsolatedScope:
        scope, context = _IsolatedScope(self._scope.kind), self._view.context
        if owner and is_like_function(owner):
            scope.kind = None if owner.name == MODULE else owner.name
        if free and self._patch.keep_alive and len(free.returns) == 1:
            conventions = context.conventions if context.natural else None
            if not conventions or conventions.may_return(free.op.name):
                scope.free_return = free.returns[0].uid
        if region and context.ends_natural:
            is_added = (isinstance(op, AddedOperation) and op for op in region[0].operations)
            scope.added = {op for op in is_added if op and op.results}
            is_natural = context.natural or not (owner and is_function(owner))
            if is_natural and not free and self._form is not Placeholder.CONSTANT:
                scope.arguments = region[0].arguments
        return scope

    def _still_used(
        self, operations: Sequence[Operation], added: Collection[Operation]
    ) -> Sequence[Operation]:
        if not added:
            return operations
        uids, kept = {op.uid for op in added}, []
        for op in reversed(operations):
            if op.uid not in uids or not self._used.isdisjoint(op.results):
                self._used.update(op.operands)
                kept.append(op)
        return kept[::-1]

    def _orphaned(self, op: Operation) -> list[Value]:
        """Return the results of an operation that has just lost its last user."""
        is_ours = isinstance(op, AddedOperation) and self._view.context.ends_natural
        if is_ours or not self._used.isdisjoint(op.results):
            return []
        lost = [v for v in op.results if v in self._view.used and v not in self._patch.released]
        # Buffers live by their effects, but a return is shorter than a store for the one blamed.
        is_blamed = op.name == self._view.context.blamed
        return [value for value in lost if is_blamed or not is_unreturnable(self._view, value)]

    def _region(self, region: Region) -> Region:
        if len(region) > 1:
            return self._control_flow(region)
        if not region:
            return region
        mark, operations = len(self._visible), self._patch.operations(region[0].operations)
        if early := self._used_early:
            values = tuple([value for op in operations for value in op.results if value in early])
            self._define(values)
            self._early.update({v: self._visible[v] for v in values if v in self._visible})
        block = self._block(region[0], operations)
        self._forget_since(mark)
        return (block,)

    @functools.cached_property
    def _used_early(self) -> set[Value]:
        """A value that takes the place of one used above its definition is used there too."""
        early = self._view.used_early
        return early | set(map(self._substitute, early)) if self._patch.substitutes else early

    def _control_flow(self, region: Region) -> Region:
        patch = self._patch
        kept = [
            replace(block, operations=tuple(patch.operations(block.operations)))
            for block in region
            if block not in patch.erased
        ]
        uids = {block.uid for block in kept}
        if any(uid not in uids for block in kept for uid in successors(block)):
            if len(kept) == 1:
                raise Unrepairable
            arity = arities(region)
            if patch.dropped:
                arity = {b.uid: sum(v not in patch.dropped for v in b.arguments) for b in region}
                kept = [
                    replace(b, arguments=tuple(v for v in b.arguments if v not in patch.dropped))
                    for b in kept
                ]
            kept = reroute(kept, arity)
        tree = dominator_tree(tuple(kept))
        unreachable = [block for block in kept if block.uid not in tree]
        if unreachable and not patch.keep_alive:
            # Code that was unreachable from the start may be the bug.
            reached = {block.uid for block in reverse_postorder(region)}
            if all(block.uid in reached for block in unreachable):
                kept, unreachable = [block for block in kept if block.uid in tree], []
        tree[kept[0].uid] += unreachable
        built: dict[int, Block] = {}
        pending: list[Block | int] = [kept[0]]
        while pending:
            block = pending.pop()
            if isinstance(block, int):
                self._forget_since(block)
            else:
                pending += [len(self._visible), *reversed(tree.get(block.uid, ()))]
                built[block.uid] = self._block(block, block.operations)
        return tuple([built[block.uid] for block in kept])

    def _block(self, block: Block, operations: Sequence[Operation]) -> Block:
        arguments = self._define(block.arguments)
        built = tuple([self._operation(op) for op in operations])
        if built == block.operations and arguments == block.arguments:
            return block
        return Block(arguments, built, block.uid)

    def _forget_since(self, mark: int) -> None:
        for _ in range(len(self._visible) - mark):
            self._visible.popitem()

    def _define(self, values: tuple[Value, ...]) -> tuple[Value, ...]:
        if not self._values_change:
            for value in values:
                self._visible[value] = value
            return values
        patch, defined = self._patch, []
        for value in values:
            if value not in patch.dropped:
                defined.append(self._early.get(value) or self._retyped(value))
                if value not in patch.substitutes:
                    self._visible[value] = defined[-1]
        return tuple(defined)

    def _retyped(self, value: Value) -> Value:
        type_, location = self._patch.types.get(value, value.type), value.location
        if respell := self._patch.respell:
            type_, location = respell(type_), location and respell(location)
        same = (type_, location) == (value.type, value.location)
        return value if same else replace(value, type=type_, location=location)

    def _respelled(self, entries: Attributes) -> Attributes:
        assert self._patch.respell
        return {name: self._patch.respell(text) or text for name, text in entries.items()}

    def _substitute(self, value: Value) -> Value:
        substitutes, passed = self._patch.substitutes, set[Value]()
        while value in substitutes and value not in passed:
            passed.add(value)
            value = substitutes[value]
        # The next use of any value on the way takes one step.
        substitutes.update(dict.fromkeys(passed, value))
        return value

    def _find(self, value: Value) -> Value | None:
        return self._visible.get(self._substitute(value))

    def _resolve(self, value: Value) -> Value:
        value, placeholders = self._substitute(value), self._scope.placeholders
        found = self._visible.get(value) or placeholders.get(value)
        if not found:
            type_ = self._retyped(value).type
            present = filter(None, map(self._visible.get, self._scope.arguments))
            if not (found := next((one for one in present if one.type == type_), None)):
                found = placeholders[value] = PlaceholderValue(type_)
        return found
