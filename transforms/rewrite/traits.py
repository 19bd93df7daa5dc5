"""What rewrites may assume of an operation. Of an unknown one they assume the worst."""

import functools
from enum import IntEnum

from transforms.rewrite.view import Op
from transforms.syntax.dialects import definition_of


class Effect(IntEnum):
    NONE = 0
    READS = 1
    ALLOCATES = 2
    UNKNOWN = 3


def names(dialect: str, operations: str) -> tuple[str, ...]:
    return tuple(f"{dialect}.{name}" for name in operations.split())


CONSTANTS = frozenset({"arith.constant", "index.constant", "ub.poison"})
COMMUTATIVE = frozenset(
    names("arith", "addi muli andi ori xori maxsi maxui minsi minui addf mulf maximumf minimumf")
)
_PURE_DIALECTS = {"arith", "complex", "index", "linalg", "math", "tensor"}
# These hand values to the operation around them, so they are needed although nothing uses them.
_YIELDS = frozenset(
    {
        *(f"{dialect}.yield" for dialect in ("affine", "linalg", "scf", "tensor")),
        *names("scf", "forall.in_parallel reduce reduce.return"),
        "tensor.parallel_insert_slice",
    }
)
_EFFECTS = {
    name: effect
    for effect, listed in {
        Effect.NONE: (
            *CONSTANTS,
            *_YIELDS,
            *names("affine", "apply min max delinearize_index linearize_index for if parallel"),
            *names("memref", "cast dim rank subview expand_shape collapse_shape reinterpret_cast"),
            *names("memref", "extract_strided_metadata get_global transpose view"),
            *names("scf", "for forall if index_switch parallel"),
            *names("shape", "shape_of to_extent_tensor const_shape get_extent num_elements"),
            *names("vector", "broadcast extract insert fma shape_cast shuffle transpose contract"),
            *names("vector", "reduction multi_reduction create_mask constant_mask from_elements"),
            *names("builtin", "unrealized_conversion_cast"),
        ),
        Effect.READS: ("affine.load", "memref.load", "vector.load", "vector.transfer_read"),
        Effect.ALLOCATES: ("memref.alloc", "memref.alloca", "bufferization.alloc_tensor"),
    }.items()
    for name in listed
}
_MAY_TRAP = frozenset(
    {
        *names("arith", "divsi divui remsi remui ceildivsi ceildivui floordivsi"),
        *names("index", "divs divu rems remu ceildivs ceildivu floordivs"),
        "affine.delinearize_index",
        "math.ipowi",
        "tensor.extract",
    }
)


@functools.cache
def _own_effect(name: str) -> Effect:
    pure = name.partition(".")[0] in _PURE_DIALECTS and definition_of(name)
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
    definition = definition_of(op.name)
    return not definition.isolated if definition else op.name == "affine.parallel"
