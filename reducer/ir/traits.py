"""The traits of operations that generic form does not show. Each is declared here, once.

The reducer and `reduce-opt` both read this table. An operation that it does not list has no
traits, whatever its name suggests.
"""

import enum
import functools


class Trait(enum.Enum):
    TERMINATOR = enum.auto()
    RETURN = enum.auto()
    """A terminator that leaves a function with its results."""
    NO_RETURN = enum.auto()
    """A terminator after which a function gives no results."""
    YIELD = enum.auto()
    """Hands values to the operation around it, and has no other effect."""
    ISOLATED = enum.auto()
    """Its regions cannot use outer values."""
    NO_TERMINATOR = enum.auto()
    """Its blocks need no terminator."""
    OPTIONAL_ELSE = enum.auto()
    """Its second region may be empty."""

    CONSTANT = enum.auto()
    COMMUTATIVE = enum.auto()
    PURE = enum.auto()
    """Has no effects but those of its regions. See also `PURE_DIALECTS`."""
    READS = enum.auto()
    """Reads its operands, and neither writes nor keeps them."""
    ALLOCATES = enum.auto()
    MAY_TRAP = enum.auto()
    DIVIDES = enum.auto()
    """Divides by its second operand."""
    SHIFTS = enum.auto()
    """Shifts by its second operand, which must be less than the width."""
    INDEXED = enum.auto()
    """Its first shaped operand is followed by an index for each axis, or by a map's inputs."""
    CONDITIONAL = enum.auto()
    """Its operands choose which region runs."""

    UNDEFINED = enum.auto()
    """Its results hold nothing until they are written."""
    WHOLE_VIEW = enum.auto()
    """Its result is all of its first operand, under another type."""
    PARTIAL_VIEW = enum.auto()
    STORES = enum.auto()
    """Writes to its second operand at some indices."""
    COPIES = enum.auto()
    """Reads its first operand and overwrites all of its second."""
    INSERTS = enum.auto()
    """Its result is its second operand with a part overwritten."""
    GATHERS = enum.auto()
    """Reads or writes at indices that a tensor holds."""
    NO_ACCESS = enum.auto()
    """Takes a buffer or tensor without looking at its elements."""


PURE_DIALECTS = frozenset({"arith", "complex", "index", "linalg", "math", "tensor"})
"""Their operations have no effects, unless they work on buffers."""

_DIVISIONS = {
    "arith": "divsi divui remsi remui ceildivsi ceildivui floordivsi",
    "index": "divs divu rems remu ceildivs ceildivu floordivs",
    "llvm": "sdiv udiv srem urem",
}
_RETURNS = {
    **dict.fromkeys(("async", "emitc", "func", "gpu", "llvm", "tt", "util", "vm"), "return"),
    "hw": "output",
    "spirv": "Return ReturnValue",
}
_NO_RETURNS = {
    **dict.fromkeys(("fir", "ub", "util"), "unreachable"),
    "llvm": "unreachable resume",
    "spirv": "Unreachable",
    "vm": "fail",
}
_YIELDS = {
    **dict.fromkeys(("affine", "linalg", "tensor"), "yield"),
    "scf": "yield forall.in_parallel reduce reduce.return",
}
_OTHER_TERMINATORS = {
    **dict.fromkeys(("acc", "gpu", "omp"), "yield terminator"),
    **dict.fromkeys(("async", "bufferization", "emitc", "hlfir", "secret"), "yield"),
    **dict.fromkeys(("sparse_tensor", "tosa", "transform", "vector"), "yield"),
    **dict.fromkeys(("mhlo", "stablehlo"), "return"),
    "cf": "br cond_br switch",
    "fir": "result end has_value",
    "flow": "return executable_end",
    "hal": "return executable_end executable.source_end executable.variant_end",
    "memref": "atomic_yield alloca_scope.return",
    "scf": "condition",
    "spirv": "mlir.merge mlir.yield",
    "stream": "return yield executable.end",
    "tt": "reduce.return scan.return",
    "vm": "module_terminator",
}
_CONSTANTS = {"arith": "constant", "index": "constant", "ub": "poison"}

_DECLARED: dict[Trait, list[dict[str, str]]] = {
    Trait.TERMINATOR: [_RETURNS, _NO_RETURNS, _YIELDS, _OTHER_TERMINATORS],
    Trait.RETURN: [_RETURNS],
    Trait.NO_RETURN: [_NO_RETURNS],
    Trait.YIELD: [_YIELDS, {"tensor": "parallel_insert_slice"}],
    Trait.ISOLATED: [
        {
            "builtin": "module",
            "func": "func",
            "gpu": "module func",
            "hw": "module",
            "llvm": "func mlir.global",
            "omp": "target private declare_reduction declare_mapper",
        }
    ],
    Trait.NO_TERMINATOR: [{"builtin": "module"}],
    Trait.OPTIONAL_ELSE: [dict.fromkeys(("affine", "emitc", "fir", "scf", "sv"), "if")],
    Trait.CONSTANT: [_CONSTANTS],
    Trait.COMMUTATIVE: [
        {"arith": "addi muli andi ori xori maxsi maxui minsi minui addf mulf maximumf minimumf"}
    ],
    Trait.PURE: [
        _CONSTANTS,
        _YIELDS,
        {
            "affine": "apply min max delinearize_index linearize_index for if parallel",
            "builtin": "unrealized_conversion_cast",
            "memref": "cast dim rank subview expand_shape collapse_shape reinterpret_cast "
            "extract_strided_metadata get_global transpose view",
            "scf": "for forall if index_switch parallel",
            "shape": "shape_of to_extent_tensor const_shape get_extent num_elements",
            "tensor": "parallel_insert_slice",
            "vector": "broadcast extract insert fma shape_cast shuffle transpose contract "
            "reduction multi_reduction create_mask constant_mask from_elements",
        },
    ],
    Trait.READS: [{"affine": "load vector_load", "memref": "load", "vector": "load transfer_read"}],
    Trait.ALLOCATES: [{"memref": "alloc alloca", "bufferization": "alloc_tensor"}],
    Trait.MAY_TRAP: [
        _DIVISIONS,
        {"affine": "delinearize_index", "math": "ipowi", "tensor": "extract"},
    ],
    Trait.DIVIDES: [_DIVISIONS, {"stablehlo": "divide remainder", "tosa": "intdiv"}],
    Trait.SHIFTS: [
        {
            "arith": "shli shrsi shrui",
            "index": "shl shrs shru",
            "llvm": "shl lshr ashr",
            "stablehlo": "shift_left shift_right_logical shift_right_arithmetic",
            "tosa": "logical_left_shift logical_right_shift arithmetic_right_shift",
        }
    ],
    Trait.INDEXED: [
        {**dict.fromkeys(("affine", "memref"), "load store"), "tensor": "extract insert"}
    ],
    Trait.CONDITIONAL: [{"affine": "if", "scf": "if index_switch", "stablehlo": "if case"}],
    Trait.UNDEFINED: [
        {
            "bufferization": "alloc_tensor",
            "llvm": "alloca mlir.undef mlir.poison",
            "memref": "alloc alloca",
            "spirv": "Undef",
            "tensor": "empty",
            "ub": "poison",
        }
    ],
    Trait.WHOLE_VIEW: [dict.fromkeys(("memref", "tensor"), "expand_shape collapse_shape cast")],
    Trait.PARTIAL_VIEW: [
        {
            "llvm": "getelementptr",
            "memref": "subview reinterpret_cast view",
            "tensor": "extract_slice",
        }
    ],
    Trait.STORES: [
        {
            "affine": "store vector_store",
            "llvm": "store",
            "memref": "store",
            "vector": "store transfer_write",
        }
    ],
    Trait.COPIES: [{"linalg": "copy pack unpack", "memref": "copy", "tensor": "pack unpack"}],
    Trait.INSERTS: [{"tensor": "insert_slice"}],
    Trait.GATHERS: [dict.fromkeys(("tensor", "tosa"), "gather scatter")],
    Trait.NO_ACCESS: [{"memref": "dealloc dim", "tensor": "dim"}],
}


@functools.cache
def with_trait(trait: Trait) -> frozenset[str]:
    """Return the full names of the operations that have a trait."""
    return frozenset(
        f"{dialect}.{name}"
        for table in _DECLARED[trait]
        for dialect, names in table.items()
        for name in names.split()
    )
