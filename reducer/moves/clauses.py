import itertools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from reducer.dialects import Trait, dialect_of, has_trait
from reducer.edit import Edit
from reducer.editing.functions import as_function
from reducer.editing.spans import whole_or_spans
from reducer.editing.view import View
from reducer.ir.lists import ListAttribute, list_attributes
from reducer.ir.literals import is_integer
from reducer.ir.names import NameKind, names_in
from reducer.ir.segments import segment_sizes
from reducer.ir.tree import Operation, Value
from reducer.odds import EVEN, LIKELY

# Ways to pair up groups grow exponentially, and real operations fill only a few.
_MOST_GROUPS = 10


class _Clause(NamedTuple):
    """A group of operands, with what else has one entry for each of them."""

    operands: range
    arguments: tuple[Value, ...]
    lists: Mapping[str, ListAttribute]


def clauses(view: View) -> Iterator[Edit]:
    """Drop an operand of an operation with regions, with its block argument and list entries.

    A symbol that only such an entry names goes too, as the privatizer of an OpenMP `private`.
    """
    for op in view.region_ops:
        if dialect_of(op.name).variadic is not None or not op.operands or as_function(op):
            continue
        found = _clauses(op)
        for clause, following in itertools.zip_longest(found, found[1:]):
            steps = following if following and _holds_steps(op, clause, following) else None
            # Beside a privatized variable, an integer is more often another clause than a size.
            choices = [None, steps] if steps and clause.arguments and clause.lists else [steps]
            for gone in _spans(view, op, clause):
                yield from (_without(view, op, clause, gone, one) for one in choices)


def _spans(view: View, op: Operation, clause: _Clause) -> list[range]:
    spans = whole_or_spans(len(clause.operands))
    is_optional = _is_mostly_empty(op)
    if not (clause.arguments or clause.lists):
        return spans[:1] if is_optional else []
    # A loop's induction variable has the type of its step, and is no copy of it.
    if len(spans) == 1 and not clause.lists and is_integer(clause.arguments[0].type):
        return spans if is_optional else []
    is_last = clause.arguments and len(clause.arguments) == len(op.blocks[0].arguments)
    return spans[1:] if is_last and _always_captures(view, op) else spans


def _is_mostly_empty(op: Operation) -> bool:
    """Where most groups are empty, the others are likely to be optional too."""
    sizes = segment_sizes(op)
    return 2 * sizes.count(0) > len(sizes)


def _is_optional(op: Operation, clause: _Clause) -> bool:
    """Required operands come first, so they do not follow an empty group."""
    first = segment_sizes(op)[:1]
    return bool(clause.lists) or (_is_mostly_empty(op) and first == [0])


def _always_captures(view: View, op: Operation) -> bool:
    """Say whether an isolated operation has arguments wherever the input has it.

    They are its only link to the rest of the program, so a front end would not leave out all.
    """
    conventions = view.context.conventions
    if not conventions or not has_trait(op.name, Trait.ISOLATED):
        return False
    instances = (one for one in conventions.original.region_ops if one.name == op.name)
    return all(block.arguments for one in instances for block in one.blocks[:1])


def _clauses(op: Operation) -> list[_Clause]:
    ends = list(itertools.accumulate(segment_sizes(op), initial=0))
    groups = [range(start, end) for start, end in itertools.pairwise(ends) if start < end]
    entry = op.regions[0][0].arguments if len(op.regions) == 1 and op.regions[0] else ()
    if not groups:
        if not _wraps_each(op, entry):
            return []
        lists = {n: one for n, one in list_attributes(op).items() if len(one.items) == len(entry)}
        return [_Clause(range(len(entry)), entry, lists)]
    if len(groups) > _MOST_GROUPS or ends[-1] != len(op.operands):
        return []
    arguments = _arguments_by_group(op, groups, entry)
    lists_by_group = _lists_by_group(op, groups, arguments)
    return [_Clause(g, arguments.get(g, ()), lists_by_group.get(g, {})) for g in groups]


def _wraps_each(op: Operation, arguments: Sequence[Value]) -> bool:
    """Say whether each operand reaches the region as it is, or unwrapped from a dialect's type."""
    return len(op.operands) == len(arguments) > 1 and all(
        argument.type in operand.type
        for operand, argument in zip(op.operands, arguments, strict=True)
    )


def _arguments_by_group(
    op: Operation, groups: list[range], arguments: tuple[Value, ...]
) -> dict[range, tuple[Value, ...]]:
    """Find the groups whose types, in order, are those of the block arguments; later ones first."""
    wanted = [value.type for value in arguments]
    for count in range(1, len(groups) + 1):
        for chosen in reversed(list(itertools.combinations(groups, count))):
            if [op.operands[at].type for group in chosen for at in group] == wanted:
                rest = iter(arguments)
                return {group: tuple(itertools.islice(rest, len(group))) for group in chosen}
    return {}


def _lists_by_group(
    op: Operation, groups: list[range], arguments: Mapping[range, object]
) -> dict[range, dict[str, ListAttribute]]:
    """Give each family of lists, such as `reduction_*`, to a group of its length.

    Families come in the order of their groups. One that names symbols has block arguments.
    """
    families: dict[str, dict[str, ListAttribute]] = {}
    for name, listed in list_attributes(op).items():
        families.setdefault(name.rpartition("_")[0] or name, {})[name] = listed
    found, free = {}, list(groups)
    for family in reversed(families.values()):
        lengths = {len(listed.items) for listed in family.values()}
        has_symbols = any(item.startswith("@") for one in family.values() for item in one.items)
        fitting = [g for g in free if lengths == {len(g)} and (g in arguments) == has_symbols]
        if fitting:
            group = fitting[-1] if has_symbols else _not_of_integers(op, fitting)
            found[group] = family
            free.remove(group)
    return found


def _not_of_integers(op: Operation, groups: list[range]) -> range:
    """A list describes variables, and not the numbers beside them."""
    return next((g for g in groups if not is_integer(op.operands[g.start].type)), groups[0])


def _holds_steps(op: Operation, clause: _Clause, following: _Clause) -> bool:
    """Say whether the next group may hold a step or a size for each of the clause's operands."""
    return (
        bool(clause.arguments or clause.lists)
        and not (following.arguments or following.lists)
        and len(following.operands) == len(clause.operands)
        and all(is_integer(op.operands[at].type) for at in following.operands)
    )


def _without(
    view: View, op: Operation, clause: _Clause, gone: range, steps: _Clause | None
) -> Edit:
    operands = [clause.operands[at] for at in gone]
    arguments = clause.arguments[gone.start : gone.stop]
    is_used = not view.used.isdisjoint(arguments)
    if is_used:
        # An isolated region cannot see the operand, so the argument gets a placeholder.
        kind = "isolated" if view.is_isolated(op) else "used"
    else:
        kind = "unused" if arguments else "plain"
    pairs = zip(arguments, (op.operands[at] for at in operands), strict=False)
    return Edit(
        op,
        kind,
        (*(value.uid for value in arguments or [op.operands[at] for at in operands]), bool(steps)),
        LIKELY if kind == "unused" else EVEN,
        drop_values=arguments,
        drop_operands={op: operands + ([steps.operands[at] for at in gone] if steps else [])},
        substitute={old: new for old, new in pairs if kind == "used" and old.type == new.type},
        attributes={op: {name: one.without(gone) for name, one in clause.lists.items()}},
        rewrite={symbol: [] for symbol in _named_only_by(view, op, clause, gone)},
        exclusive_with=(op, clause.operands),
        drops_optional=_is_optional(op, clause),
        keeps_defined=False,
    )


def _named_only_by(view: View, op: Operation, clause: _Clause, gone: range) -> list[Operation]:
    entries = [listed.items[at] for listed in clause.lists.values() for at in gone]
    named = {name.text for one in entries for name in names_in(one) if name.role is NameKind.SYMBOL}
    return [
        symbol
        for symbol in view.symbols_named.get(op, ())
        if view.symbol_users[symbol] == [op]
        and (symbol.get("sym_name") or "").strip('"') in named
        and symbol not in view.ancestors(op)
    ]
