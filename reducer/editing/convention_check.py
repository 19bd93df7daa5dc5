"""Turns down an edit whose result the input's front end would not have written."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.constant_operands import ConstantOperands
from reducer.editing.cycles import cycle_breakers, has_cycle
from reducer.editing.index import MODULE, AddedOperation, ModuleIndex, is_function
from reducer.editing.producers import is_constant
from reducer.editing.regularities import Statement, family, probably_required_attributes, statements
from reducer.editing.spelling import all_types
from reducer.editing.zeros import NonzeroOperands, count_accesses_at_size
from reducer.ir.grammar import parse
from reducer.ir.tree import Operation
from reducer.ir.types import shape_of


class ConventionCheck:
    """Only what an edit changes counts, so an exception that the input makes may stay."""

    def __init__(
        self, original: ModuleIndex, nonzero: NonzeroOperands, constants: ConstantOperands
    ) -> None:
        self.original, self._nonzero, self._constants = original, nonzero, constants
        self._rules: dict[tuple[object, ...], bool] = {}

    def passes(self, before: ModuleIndex, after: ModuleIndex, edits: Sequence[Edit]) -> bool:
        """Say whether the edits that turned one module into the other broke no convention."""
        changes_types = any(e.respell or e.retype or e.rewrite or e.replacement for e in edits)
        return not (
            (changes_types and self._has_new_rank_zero(before, after))
            or (changes_types and not _mistyped(after) <= _mistyped(before))
            or (any(e.rewrite or e.replacement for e in edits) and self._has_strayed(before, after))
            or self._has_new_bad_operand(before, after)
            or self._has_new_cycle(before, after)
            or self._has_irregular_operation(before, after, edits)
        )

    def _has_new_rank_zero(self, before: ModuleIndex, after: ModuleIndex) -> bool:
        new = set(all_types(after)).difference(all_types(before))
        bare = {name for name, has_extents in _constructors(new) if not has_extents}
        return bool(bare) and not bare.isdisjoint(self._always_ranked)

    @cached_property
    def _always_ranked(self) -> set[str]:
        """The type constructors that never have rank 0."""
        found = _constructors(set(all_types(self.original)))
        return {name for name, _ in found if (name, False) not in found}

    def _has_strayed(self, before: ModuleIndex, after: ModuleIndex) -> bool:
        """Say whether an operation now stands where the input never has it."""
        kinds = {kind for _, kind in self._placements}
        return any(
            (name, kind) not in self._placements
            if name in self.original.instances
            else kind not in kinds
            for name, kind in _placements(after) - _placements(before)
        ) or not self._outside_their_parent(after) <= self._outside_their_parent(before)

    @cached_property
    def _placements(self) -> set[tuple[str, str | None]]:
        return _placements(self.original)

    def _outside_their_parent(self, view: ModuleIndex) -> set[int]:
        parents, contents = self._sublanguages
        return {
            op.uid
            for op in view.operations
            if op.name in contents
            and (op not in view.parent or view.parent[op].name not in parents)
        }

    @cached_property
    def _sublanguages(self) -> tuple[set[str], set[str]]:
        """The operations that hold only their own dialect's, and those that stand nowhere else.

        The commands of a command buffer are an example. Their verifiers may not ask for it.
        """
        view, mixed, found = self.original, set[str](), set[str]()
        for op in reversed(view.region_ops):
            inner = (one for block in op.blocks for one in block.operations)
            is_mixed = any(one.dialect != op.dialect or one.name in mixed for one in inner)
            is_known = dialect_of(op.name).variadic is not None
            (mixed if is_mixed or is_known or _may_move(op) else found).add(op.name)
        parents = found - mixed
        inside = {op.name for op, parent in view.parent.items() if parent.name in parents}
        outside = {op.name for op, parent in view.parent.items() if parent.name not in parents}
        return parents, {
            name for name in inside - outside if not is_constant(self.original.instances[name][0])
        }

    def _has_new_bad_operand(self, before: ModuleIndex, after: ModuleIndex) -> bool:
        counts = self._nonzero.count_zeros, count_accesses_at_size, self._constants.count_variable
        return any((now := count(after)) and now > count(before) for count in counts)

    def _has_new_cycle(self, before: ModuleIndex, after: ModuleIndex) -> bool:
        """One estimate of the registers may be wrong, so most of them must agree."""
        if not has_cycle(after):
            return False
        estimates = self._cycle_breakers
        votes = sum(has_cycle(after, names) and not has_cycle(before, names) for names in estimates)
        return 2 * votes > len(estimates)

    @cached_property
    def _cycle_breakers(self) -> list[frozenset[str]]:
        return cycle_breakers(self.original)

    def _has_irregular_operation(
        self, before: ModuleIndex, after: ModuleIndex, edits: Sequence[Edit]
    ) -> bool:
        # An operand that goes with a block argument or a result is one of any number.
        shortened = {
            op.uid
            for edit in edits
            if edit.drops_optional or edit.drop_values
            for op in (*edit.drop_operands, *edit.attributes, *edit.rewrite)
        }
        for new in after.operations:
            old = before.by_uid.get(new.uid)
            if not old or old is new or old.name != new.name or old in before.terminators:
                continue
            is_call = any(map(is_function, before.symbols_named.get(old, ())))
            if self._is_irregular(old, new, is_call or new.uid in shortened):
                return True
        return False

    def _is_irregular(self, old: Operation, new: Operation, may_shorten: bool) -> bool:
        if _signature(old) == _signature(new):
            return False
        if not may_shorten and not is_function(old):
            lost = probably_required_attributes(old).difference(new.properties)
            if any(self._always_has(old.name, name) for name in lost):
                return True
        was_true = statements(old)
        return any(
            was_true.get(statement) and self._is_rule(old, statement)
            for statement, is_true in statements(new).items()
            if not is_true and not (may_shorten and statement.kind in ("operands", "indices"))
        )

    def _always_has(self, name: str, attribute: str) -> bool:
        key = "attribute", name, attribute
        if key not in self._rules:
            instances = self.original.instances.get(name, ())
            self._rules[key] = bool(instances) and all(op.get(attribute) for op in instances)
        return self._rules[key]

    def _is_rule(self, op: Operation, statement: Statement) -> bool:
        """Say whether the statement is true of all instances that work on the same kind of value.

        A `fir.array_coor` needs a shape for a pointer, though not for a descriptor.
        """
        if statement.kind == "indices":
            return True  # Other instances may take a slice or the whole, but this takes an element.
        key = op.name, _first_family(op), statement
        if key not in self._rules:
            instances = self.original.instances.get(op.name, [])
            alike = [one for one in instances if _first_family(one) == key[1]] or instances
            distinct = {_signature(one): one for one in alike}.values()
            answers = {statements(one).get(statement) for one in distinct}
            self._rules[key] = True in answers and False not in answers
        return self._rules[key]


def _first_family(op: Operation) -> str:
    return family(op.operands[0].type) if op.operands else ""


def _signature(op: Operation) -> tuple[object, ...]:
    types = [value.type for value in (*op.operands, *op.results)]
    return len(op.results), *types, *op.properties.items(), *op.attributes.items()


def _constructors(types: Iterable[str]) -> set[tuple[str, bool]]:
    """Return each name such as `tensor` in the types, and whether it has extents there."""
    return {
        (group.head, bool((shape := shape_of(group)) and shape.extents))
        for type_ in types
        for group in (parse(type_).groups() if "<" in type_ else ())
        if group.opener == "<" and not str(group.terms[0]).startswith("*")
    }


def _mistyped(view: ModuleIndex) -> set[int]:
    """Return the operations that name a global, but have no value of or around its type."""
    typed = {op: type_ for op in view.symbols.values() if (type_ := op.get("type"))}
    return {
        user.uid
        for symbol, type_ in typed.items()
        for user in view.symbol_users.get(symbol, ())
        if not any(type_ in value.type for value in (*user.operands, *user.results))
    }


def _may_move(op: Operation) -> bool:
    """Functions and other symbols may, so that a wrapper around them can go."""
    return bool(op.get("sym_name")) or is_function(op) or op.name == MODULE


def _placements(view: ModuleIndex) -> set[tuple[str, str | None]]:
    return {
        (op.name, view.function_kind(op))
        for op in view.operations
        if not _may_move(op) and not isinstance(op, AddedOperation)
    }
