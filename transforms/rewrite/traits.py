"""What rewrites may assume of an operation. Of an unknown one they assume the worst."""

import functools
from enum import IntEnum

from reducer.ir.traits import PURE_DIALECTS, Trait, with_trait
from transforms.rewrite.view import Op
from transforms.syntax.dialects import definition_of


class Effect(IntEnum):
    NONE = 0
    READS = 1
    ALLOCATES = 2
    UNKNOWN = 3


def names(dialect: str, operations: str) -> tuple[str, ...]:
    return tuple(f"{dialect}.{name}" for name in operations.split())


CONSTANTS = with_trait(Trait.CONSTANT)
COMMUTATIVE = with_trait(Trait.COMMUTATIVE)
_YIELDS = with_trait(Trait.YIELD)
_MAY_TRAP = with_trait(Trait.MAY_TRAP)
_EFFECTS = {
    **dict.fromkeys(with_trait(Trait.PURE), Effect.NONE),
    **dict.fromkeys(with_trait(Trait.READS), Effect.READS),
    **dict.fromkeys(with_trait(Trait.ALLOCATES), Effect.ALLOCATES),
}


@functools.cache
def _own_effect(name: str) -> Effect:
    pure = name.partition(".")[0] in PURE_DIALECTS and definition_of(name)
    return _EFFECTS.get(name, Effect.NONE if pure else Effect.UNKNOWN)


def effect_of(op: Op) -> Effect:
    """Return the strongest effect of the operation and of those inside it."""
    effect = _own_effect(op.name)
    if effect is Effect.UNKNOWN or (op.name.startswith("linalg.") and has_buffers(op)):
        return Effect.UNKNOWN
    if not op.regions:
        return effect
    return max([effect, *[effect_of(inner) for block in op.blocks for inner in block.operations]])


def has_buffers(op: Op) -> bool:
    return any(value.type.startswith("memref") for value in op.operands)


def is_pure(op: Op) -> bool:
    return effect_of(op) is Effect.NONE


def is_speculatable(op: Op) -> bool:
    """Say whether it is harmless to run the operation on any values at all."""
    return is_pure(op) and not any(one.name in _MAY_TRAP for one in (op, *op.nested()))


def is_dead(op: Op) -> bool:
    for result in op.results:
        if result.users:
            return False
    return op.name not in _YIELDS and effect_of(op) is not Effect.UNKNOWN


def sees_outer_values(op: Op) -> bool:
    """Say whether the operation's regions are known not to be isolated."""
    is_known = definition_of(op.name) or op.name in with_trait(Trait.PURE)
    return bool(is_known) and op.name not in with_trait(Trait.ISOLATED)
