"""Checks one operation against its definition."""

from collections.abc import Hashable

from reducer.ir.traits import Trait, with_trait
from reducer.ir.tree import Block, Operation
from transforms.syntax.definition import Definition
from transforms.syntax.dialects import definition_of
from transforms.syntax.signature import Groups, Invalid, Signature
from transforms.syntax.types import CONSTRAINTS

_WITHOUT_TERMINATOR = ("builtin.module", "scf.forall.in_parallel")


def outline(op: Operation) -> Hashable:
    """Return all that checks of one operation may read of its successors and regions."""
    return len(op.successors), *[tuple(map(_block_outline, region)) for region in op.regions]


def _block_outline(block: Block) -> Hashable:
    arguments = [value.type for value in block.arguments]
    if not block.operations:
        return tuple(arguments)
    last = block.operations[-1]
    return *arguments, None, last.name, *[value.type for value in last.operands]


def check_signature(op: Operation, definition: Definition) -> Groups:
    """Return the operation's groups of values, or raise Invalid."""
    signature = definition.signature
    _check_properties(op, signature)
    _check_count("regions", len(op.regions), signature.regions, signature.more_regions)
    _check_count("successors", len(op.successors), signature.successors, signature.more_successors)
    groups = signature.groups(op)
    _check_types(signature, groups)
    for region in op.regions:
        if op.name in _WITHOUT_TERMINATOR:
            if len(region) != 1 or region[0].arguments:
                raise Invalid("expects one block without arguments")
        elif definition.ends_in and len(region) > 1:
            raise Invalid("expects each region to have 0 or 1 blocks")
        else:
            for block in region:
                _check_ending(block, definition.ends_in)
    return groups


def _check_properties(op: Operation, signature: Signature) -> None:
    if "" in op.properties or (op.properties and not signature.properties):
        raise Invalid("does not take these properties")
    for name, (codec, optional, default) in signature.properties.items():
        attribute = op.get(name)
        if attribute is None and not (optional or default):
            raise Invalid(f"requires attribute '{name}'")
        if attribute is not None and not codec.accepts(attribute):
            raise Invalid(f"attribute '{name}' cannot be {attribute[:80] or 'a unit'}")


def _check_count(noun: str, count: int, wanted: int, or_more: bool) -> None:
    if count < wanted or (count > wanted and not or_more):
        raise Invalid(f"requires {wanted} {noun}{' or more' * or_more}, but has {count}")


def _check_types(signature: Signature, groups: Groups) -> None:
    types = {name: [value.type for value in values] for name, values in groups.items()}
    for group in signature.operands + signature.results:
        for type_ in types[group.name]:
            if group.constraint and not CONSTRAINTS[group.constraint][1](type_):
                wanted = CONSTRAINTS[group.constraint][0]
                raise Invalid(f"'{group.name}' must be {wanted}, but got '{type_}'")
            if group.derivation and type_ != (wanted := group.derived_type(types)):
                raise Invalid(f"'{group.name}' must be '{wanted}', but got '{type_}'")


def _check_ending(block: Block, terminator: str) -> None:
    if not block.operations:
        raise Invalid("has an empty block: expected at least a terminator")
    last = block.operations[-1].name
    if terminator and last != terminator:
        raise Invalid(f"expects regions to end with '{terminator}', found '{last}'")
    if definition_of(last) and last not in with_trait(Trait.TERMINATOR):
        raise Invalid(f"has a block with no terminator, which ends in '{last}'")
