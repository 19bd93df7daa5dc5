"""Affine maps, and what can be done with them."""

import functools
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from reducer.ir.affine.expressions import Constant, Dim, Expr, Symbol


class _MapFields(NamedTuple):
    dims: int
    symbols: int
    results: tuple[Expr, ...]


# A subclass, because a bare named tuple has no room for cached properties.
class AffineMap(_MapFields):
    """`(d0, d1)[s0] -> (results)`. `str` gives the whole `affine_map<...>`."""

    @staticmethod
    def projection(dims: int, positions: Iterable[int]) -> "AffineMap":
        """Return the map whose results are the dimensions at these positions."""
        return _projection(dims, tuple(positions))

    @staticmethod
    def identity(dims: int) -> "AffineMap":
        return AffineMap.projection(dims, range(dims))

    def __hash__(self) -> int:
        return hash(self._text)

    def __str__(self) -> str:
        return self._text

    @functools.cached_property
    def _text(self) -> str:
        dims = ", ".join([f"d{position}" for position in range(self.dims)])
        symbols = ", ".join([f"s{position}" for position in range(self.symbols)])
        results = ", ".join(map(str, self.results))
        return f"affine_map<({dims}){symbols and f'[{symbols}]'} -> ({results})>"

    @property
    def used_dims(self) -> set[int]:
        return {position for result in self.results for position in result.used_dims}

    @functools.cached_property
    def positions(self) -> Sequence[int]:
        """The position of each result that is a bare dimension."""
        return [result.position for result in self.results if isinstance(result, Dim)]

    @functools.cached_property
    def is_projected_permutation(self) -> bool:
        return not self.symbols and len(set(self.positions)) == len(self.results)

    @property
    def is_permutation(self) -> bool:
        return len(self.results) == self.dims and self.is_projected_permutation

    @property
    def is_identity(self) -> bool:
        return self == AffineMap.identity(self.dims)

    def substitute(
        self, replacements: Mapping[Expr, Expr], dims: int, symbols: int = 0
    ) -> "AffineMap":
        """Replace dimensions and symbols, giving a map with these numbers of them."""
        results = tuple([result.substitute(replacements) for result in self.results])
        return AffineMap(dims, symbols, results)

    def compose(self, inner: "AffineMap") -> "AffineMap":
        """Return the map that applies `inner`, then this. Our symbols come first."""
        shift: dict[Expr, Expr] = {
            Symbol(position): Symbol(self.symbols + position) for position in range(inner.symbols)
        }
        inputs: dict[Expr, Expr] = {
            Dim(position): result.substitute(shift) for position, result in enumerate(inner.results)
        }
        return self.substitute(inputs, inner.dims, self.symbols + inner.symbols)

    def inverse(self) -> "AffineMap | None":
        """Map results back to dimensions, or return None if a dimension is no bare result."""
        if len(set(self.positions)) < self.dims:
            return None
        places = [self.results.index(Dim(position)) for position in range(self.dims)]
        return AffineMap.projection(len(self.results), places)

    def simplified(self) -> "AffineMap":
        return self._replace(results=tuple(result.simplified() for result in self.results))

    def drop_dims(self, positions: Collection[int]) -> "AffineMap":
        """Fix these dimensions at zero and renumber the rest."""
        kept = [position for position in range(self.dims) if position not in positions]
        replacements: dict[Expr, Expr] = {Dim(position): Constant(0) for position in positions}
        replacements.update({Dim(old): Dim(new) for new, old in enumerate(kept)})
        return self.substitute(replacements, len(kept), self.symbols)

    def drop_results(self, positions: Collection[int]) -> "AffineMap":
        kept = [result for place, result in enumerate(self.results) if place not in positions]
        return self._replace(results=tuple(kept))


@functools.lru_cache(maxsize=1 << 12)
def _projection(dims: int, positions: tuple[int, ...]) -> AffineMap:
    return AffineMap(dims, 0, tuple(map(Dim, positions)))


def join_maps(maps: Iterable[AffineMap]) -> str:
    return f"[{', '.join(map(str, maps))}]"
