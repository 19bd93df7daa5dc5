"""Walks the tree, and checks what holds for operations of any dialect."""

from collections import ChainMap
from collections.abc import Hashable, Iterable

from reducer.ir.dominance import dominator_tree
from reducer.ir.traits import Trait, with_trait
from reducer.ir.tree import Block, Operation, Region, Value
from transforms.syntax.definition import Definition
from transforms.syntax.dialects import definition_of
from transforms.syntax.signature import Invalid, fingerprint
from transforms.syntax.spelling import symbol_reference
from transforms.verifier.context import VerifyContext
from transforms.verifier.rules import ContextRule, rules_of
from transforms.verifier.signatures import check_signature, outline

_MODULE = "builtin.module"


class VerifyError(ValueError):
    def __init__(self, path: list[Operation], message: str) -> None:
        super().__init__(f"'{path[0].name}' op {message}")
        self.fault = message
        self.path = path
        """The operation at fault, then those around it."""


def verify(root: Operation, allow_unknown: bool = True, within: Operation | None = None) -> None:
    """Raise VerifyError at the first fault. The root may refer to the symbols `within` a module."""
    verifier = _Verifier(allow_unknown)
    if within:
        verifier.symbols.update(verifier.symbols_in(within, unique=False))
    verifier.operations((root,), graph=False)


class _Verifier(VerifyContext):
    def __init__(self, allow_unknown: bool) -> None:
        super().__init__()
        self._allow_unknown = allow_unknown
        self._visible: set[Value] = set()
        self._passed: dict[Hashable, tuple[Definition | None, ContextRule | None]] = {}

    def operations(self, operations: tuple[Operation, ...], graph: bool) -> None:
        """Check one block's operations. In a graph, their results are visible already."""
        visible, passed = self._visible, self._passed
        for op in operations:
            try:
                if not visible.issuperset(op.operands):
                    index = [value in visible for value in op.operands].index(False)
                    raise Invalid(f"operand #{index} does not dominate this use")
                key = fingerprint(op)
                if op.regions or op.successors:
                    key = key, outline(op)
                definition, rule = passed.get(key) or self._check_alone(op, key)
                if op.successors or (definition and op.name in with_trait(Trait.TERMINATOR)):
                    self._check_terminator(op, operations[-1])
                if definition and definition.parents:
                    self._check_parent(definition.parents)
                if rule:
                    rule(op, self)
                if op.regions:
                    self._regions(op, definition)
                if not graph:
                    if not visible.isdisjoint(op.results):
                        raise Invalid("defines a value that is defined already")
                    visible.update(op.results)
            except Invalid as fault:
                raise VerifyError([op, *reversed(self.ancestors)], str(fault)) from None

    def _check_alone(
        self, op: Operation, key: Hashable
    ) -> tuple[Definition | None, ContextRule | None]:
        definition, (alone, in_context) = definition_of(op.name), rules_of(op.name)
        if definition:
            groups = check_signature(op, definition)
            if alone:
                alone(op, groups)
        elif not self._allow_unknown:
            raise Invalid("is unregistered; pass --allow-unregistered-dialect to allow it")
        self._passed[key] = definition, in_context
        return definition, in_context

    def _check_terminator(self, op: Operation, last: Operation) -> None:
        if op is not last:
            raise Invalid("must be the last operation in the parent block")
        if not all(uid in self.blocks for uid in op.successors):
            raise Invalid("branches to an entry block, or to a block of another region")

    def _check_parent(self, parents: list[str]) -> None:
        if not self.ancestors or self.ancestors[-1].name not in parents:
            raise Invalid(f"expects parent op '{', '.join(parents)}'")

    def _regions(self, op: Operation, definition: Definition | None) -> None:
        outer = self._visible, self.symbols, self.blocks
        if definition and op.name in with_trait(Trait.ISOLATED):
            self._visible = set()
        self.ancestors.append(op)
        if op.name == _MODULE:
            self.symbols = ChainMap(self.symbols_in(op, unique=True))
        elif not definition and (symbols := self.symbols_in(op, unique=False)):
            # An operation that we do not know may be a symbol table.
            self.symbols = self.symbols.new_child(symbols)
        for region in op.regions:
            self.blocks = {block.uid: block for block in region[1:]}
            if len(region) == 1:
                self._only_block(region[0], graph=not definition or op.name == _MODULE)
            elif region:
                self._linked_blocks(region)
        self.ancestors.pop()
        self._visible, self.symbols, self.blocks = outer

    def symbols_in(self, table: Operation, unique: bool) -> dict[str, Operation]:
        symbols: dict[str, Operation] = {}
        for op in (op for block in table.blocks for op in block.operations):
            name = op.get("sym_name")
            if name and symbols.setdefault(symbol_reference(name), op) is not op and unique:
                path = [op, *reversed(self.ancestors)]
                raise VerifyError(path, f"redefinition of symbol named {name}")
        return symbols

    def _only_block(self, block: Block, graph: bool) -> None:
        defined = _defined_in([block])
        self._visible.update(defined if graph else block.arguments)
        self.operations(block.operations, graph)
        self._visible.difference_update(defined)

    def _linked_blocks(self, region: Region) -> None:
        tree = dominator_tree(region)
        pending = [(region[0], True)]
        while pending:
            block, entering = pending.pop()
            if entering:
                self._visible.update(block.arguments)
                self.operations(block.operations, graph=False)
                pending += [(block, False), *((child, True) for child in tree[block.uid])]
            else:
                self._visible.difference_update(_defined_in([block]))
        # Everything dominates a block that nothing reaches.
        if unreachable := [block for block in region if block.uid not in tree]:
            defined = _defined_in(region)
            self._visible.update(defined)
            for block in unreachable:
                self.operations(block.operations, graph=True)
            self._visible.difference_update(defined)


def _defined_in(blocks: Iterable[Block]) -> list[Value]:
    values: list[Value] = []
    for block in blocks:
        values += block.arguments
        for op in block.operations:
            values += op.results
    return values
