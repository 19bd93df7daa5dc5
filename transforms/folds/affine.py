"""Folds constants and other applications into an `affine.apply`."""

from collections.abc import Sequence

from reducer.ir.affine import AffineMap, Constant, Dim, Expr, Symbol
from transforms.rewrite.constants import integer_of, make_integer
from transforms.rewrite.drivers import replaces
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.traits import names
from transforms.rewrite.view import Op, Value
from transforms.syntax.builtin_text import parse_map
from transforms.syntax.numbers import fits_index

_APPLY = "affine.apply"
_LOOPS = names("affine", "for parallel")
_INDEX_ARITHMETIC = names("affine", "apply delinearize_index linearize_index")
# In characters of both maps. With divisions, each link of a chain can double the composed map.
_LONGEST_COMPOSED = 200


@replaces(_APPLY)
def fold_apply(op: Op, rewriter: Rewriter) -> Value | None:
    leaves: dict[tuple[bool, Value], Expr] = {}
    expr = _inlined(op, False, leaves, _LONGEST_COMPOSED - len(op.get("map"))).simplified()
    if isinstance(expr, Constant):
        return make_integer(rewriter, expr.value)
    used = set(expr.leaves())
    dims, symbols = (
        [key for key, leaf in leaves.items() if leaf in used and key[0] == is_symbol]
        for is_symbol in (False, True)
    )
    operands = [value for _, value in dims + symbols]
    if isinstance(expr, Dim | Symbol):
        return operands[0]
    if operands == list(op.operands):
        return None
    renamed = dict(
        zip(map(leaves.__getitem__, dims + symbols), _inputs(dims, symbols), strict=True)
    )
    map_ = AffineMap(len(dims), len(symbols), (expr.substitute(renamed),))
    if not fits_index(str(map_)):
        return None
    return rewriter.value(_APPLY, operands, "index", map=str(map_))


@replaces(_APPLY)
def allow_varying_symbols(op: Op, rewriter: Rewriter) -> Value | None:
    """A rewrite may leave an affine loop's counter as a symbol, which only `apply` forbids."""
    in_loop = any(outer.name in _LOOPS for outer in op.ancestors())
    if not in_loop or not _follows_counter(op.operands[parse_map(op.get("map")).dims :]):
        return None
    return rewriter.value("affine.min", op.operands, "index", map=op.get("map"))


def _follows_counter(values: Sequence[Value]) -> bool:
    pending, seen = list(values), set[Op]()
    while pending:
        value = pending.pop()
        if value.block and value.block.parent.name in _LOOPS:
            return True
        if (op := value.made_by(*_INDEX_ARITHMETIC)) and op not in seen:
            seen.add(op)
            pending += op.operands
    return False


def _inputs(dims: Sequence[object], symbols: Sequence[object]) -> list[Expr]:
    return [*map(Dim, range(len(dims))), *map(Symbol, range(len(symbols)))]


def _inlined(op: Op, as_symbol: bool, leaves: dict[tuple[bool, Value], Expr], room: int) -> Expr:
    """Return the application's expression over `leaves`, which gains the values it needs.

    An operand's own application is inlined if its map has at most `room` characters.
    """
    map_ = parse_map(op.get("map"))
    replacements: dict[Expr, Expr] = {}
    for old, value in zip(_inputs(range(map_.dims), range(map_.symbols)), op.operands, strict=True):
        is_symbol = as_symbol or isinstance(old, Symbol)
        if (number := integer_of(value)) is not None:
            replacements[old] = Constant(number)
        elif (inner := value.made_by(_APPLY)) and len(inner.get("map")) <= room:
            replacements[old] = _inlined(inner, is_symbol, leaves, room=0)
        else:
            fresh = (Symbol if is_symbol else Dim)(len(leaves))
            replacements[old] = leaves.setdefault((is_symbol, value), fresh)
    return map_.results[0].substitute(replacements)


FOLDS = (fold_apply, allow_varying_symbols)
