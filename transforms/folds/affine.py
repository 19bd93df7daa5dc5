"""Folds constants and other applications into an `affine.apply`."""

from collections.abc import Sequence

from reducer.ir.affine import AffineMap, Constant, Dim, Expr, Symbol, parse_map
from transforms.rewrite.constants import integer_of, make_integer
from transforms.rewrite.drivers import replaces
from transforms.rewrite.rewriter import Rewriter
from transforms.rewrite.view import Op, Value


@replaces("affine.apply")
def fold_apply(op: Op, rewriter: Rewriter) -> Value | None:
    leaves: dict[tuple[bool, Value], Expr] = {}
    expr = _inlined(op, False, leaves).simplified()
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
    return rewriter.value("affine.apply", operands, "index", map=str(map_))


def _inputs(dims: Sequence[object], symbols: Sequence[object]) -> list[Expr]:
    return [*map(Dim, range(len(dims))), *map(Symbol, range(len(symbols)))]


def _inlined(op: Op, as_symbol: bool, leaves: dict[tuple[bool, Value], Expr]) -> Expr:
    """Return the application's expression over `leaves`, which gains the values it needs."""
    map_ = parse_map(op.get("map"))
    replacements: dict[Expr, Expr] = {}
    for old, value in zip(_inputs(range(map_.dims), range(map_.symbols)), op.operands, strict=True):
        is_symbol = as_symbol or isinstance(old, Symbol)
        if (number := integer_of(value)) is not None:
            replacements[old] = Constant(number)
        elif inner := value.made_by("affine.apply"):
            replacements[old] = _inlined(inner, is_symbol, leaves)
        else:
            fresh = (Symbol if is_symbol else Dim)(len(leaves))
            replacements[old] = leaves.setdefault((is_symbol, value), fresh)
    return map_.results[0].substitute(replacements)
