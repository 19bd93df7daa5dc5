"""Affine expressions and maps, read from and printed in MLIR's spelling."""

from reducer.ir.affine.expressions import Binary, Constant, Dim, Expr, Symbol
from reducer.ir.affine.maps import AffineMap, join_maps
from reducer.ir.affine.parser import parse_map, parse_maps

__all__ = [
    "AffineMap",
    "Binary",
    "Constant",
    "Dim",
    "Expr",
    "Symbol",
    "join_maps",
    "parse_map",
    "parse_maps",
]
