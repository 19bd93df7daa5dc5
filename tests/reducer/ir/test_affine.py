import itertools
import random
import re

import pytest

from reducer.ir.affine import AffineMap, Constant, Dim, Symbol, join_maps, parse_map, parse_maps
from reducer.ir.text import ParseError
from tests.support import run_opt
from transforms.syntax import builtin_text


def affine(text):
    return parse_map(f"affine_map<{text}>")


def random_text(rng, depth):
    """An expression that both MLIR and, after renaming its operators, Python can read."""
    if depth == 0:
        return rng.choice(["d0", "d1", "s0", str(rng.randint(0, 8))])
    kind = rng.choice(["+", "+", "-", "*", "floordiv", "mod"])
    right = random_text(rng, rng.randrange(depth)) if kind in "+-" else rng.choice([1, 2, 3, 4, 8])
    return f"({random_text(rng, depth - 1)} {kind} {right})"


def test_reading_and_simplifying_keep_the_value():
    rng = random.Random(1)
    for _ in range(400):
        text = random_text(rng, 4)
        read = affine(f"(d0, d1)[s0] -> ({text})")
        assert builtin_text.parse_map(f"affine_map<(d0, d1)[s0] -> ({text})>") == read
        python = text.replace("floordiv", "//").replace("mod", "%")
        for d0, d1, s0 in itertools.product([-5, 2, 11], [0, 7], [3]):
            point = {Dim(0): Constant(d0), Dim(1): Constant(d1), Symbol(0): Constant(s0)}
            expected = Constant(eval(python, {"d0": d0, "d1": d1, "s0": s0}))
            for form in (read, read.simplified(), parse_map(str(read))):
                assert form.results[0].substitute(point) == expected, text


def test_spelling_is_that_of_mlir():
    text = """affine_map<(i, j)[n] -> (j + i, n + i, 2 + i + j, i - 2 * j, -i, n * i, (i + j) * 2,
        i * 2 + i * 3, (i * 4 + j) floordiv 4, (i * 4 + j) mod 4, (i mod 8) mod 4, i floordiv 1,
        i ceildiv 2, (i * 4) ceildiv 2, i - (j + n), i + (j + 2), i - 3, (i floordiv 2) * 3,
        i - (i floordiv 4) * 4, -(i + j), i * 2 * n, i - j floordiv 2, i floordiv (n * 2), 3 - i,
        i - j * n * 2, i mod -2, i * (n + 1), -7 ceildiv 2, 0x10)>"""
    source = f'"a.b"() {{map = {text}}} : () -> ()'
    printed = run_opt("mlir-opt-22", source, "--allow-unregistered-dialect")
    assert str(parse_map(text)) == re.search("affine_map<.*>", printed)[0]


def test_a_minus_needs_no_spaces():
    assert affine("(i)->(i-1, i*-2, i mod(2))") == affine("(i) -> (i - 1, i * -2, i mod 2)")


def test_simplifying_collects_terms():
    messy = affine("(d0, d1) -> (d1 + (d0 + d1 + 1) * 2 - d0 * 2)")
    assert messy.simplified() == affine("(d0, d1) -> (d1 * 3 + 2)")


def test_composition_applies_the_inner_map_first():
    outer, inner = affine("(a, b)[n] -> (a + n, b * 2)"), affine("(i)[m] -> (m, i + 1)")
    assert outer.compose(inner) == affine("(i)[n, m] -> (n + m, (i + 1) * 2)")


def test_a_permutation_and_its_inverse_cancel():
    for order in itertools.permutations(range(4)):
        permutation = AffineMap.projection(4, order)
        assert permutation.is_permutation
        assert permutation.inverse().compose(permutation).is_identity


def test_inverse_needs_every_dimension_as_a_bare_result():
    assert affine("(i, j) -> (i + j, j)").inverse() is None
    assert affine("(i, j) -> (i + j, j, i)").inverse() == affine("(a, b, c) -> (c, b)")


def test_dropping_dimensions_and_results():
    window = affine("(i, j, k) -> (i, j * 2 + k)")
    assert window.drop_dims({1}) == affine("(i, k) -> (i, k)")
    assert window.drop_results({0}).used_dims == {1, 2}


def test_lists_of_maps_round_trip():
    text = "[affine_map<(d0) -> ()>, affine_map<()[s0] -> (s0, 0)>]"
    assert join_maps(parse_maps(text)) == text


@pytest.mark.parametrize("text", ["(i) -> (j)", "(i) -> (i +)", "(i) -> (i i)", "(i)", "() -> (()"])
def test_bad_maps_are_refused(text):
    with pytest.raises(ParseError):
        affine(text)
