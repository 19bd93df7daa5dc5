import pytest

from tests.transforms.linalg.spelling import ADD, NEGATE, function, generic
from tests.transforms.passes.running import operations, optimize, reference, transformed, types
from transforms.linalg.expansion import fuse_reshapes_by_expansion

FLAT, DEEP, UNIT = "tensor<?x?xf32>", "tensor<?x?x?xf32>", "tensor<1x?x?xf32>"
PLAIN = "--linalg-fuse-reshapes-by-expansion"
MLIR_OPT = "--test-linalg-elementwise-fusion-patterns"


def collapse_then_add(source):
    return function(
        f"%a: {source}, %b: tensor<?xf32>, %init: {FLAT}",
        FLAT,
        f"%c = tensor.collapse_shape %a [[0, 1], [2]] : {source} into {FLAT}",
        generic("%r", "ij j -> ij", [f"%c: {FLAT}", "%b: tensor<?xf32>"], f"%init: {FLAT}", ADD),
    )


def negate_then_expand(result, *uses):
    sizes = "1, %m, %n" if result == UNIT else "%m, %m, %n"
    return function(
        f"%a: {FLAT}, %b: {UNIT}, %m: index, %n: index",
        result,
        generic("%g", "ij -> ij", [f"%a: {FLAT}"], f"%a: {FLAT}", NEGATE),
        f"{'%e' if uses else '%r'} = tensor.expand_shape %g [[0, 1], [2]] output_shape [{sizes}]",
        f" : {FLAT} into {result}",
        *uses,
    )


def result_of_generic(text):
    return types(operations(text, "linalg.generic")[0].results)[0]


AS_INIT = f"%r = linalg.batch_matmul ins(%b, %b : {UNIT}, {UNIT}) outs(%e : {UNIT}) -> {UNIT}"


@pytest.mark.parametrize(
    ("text", "always", "skipping_units", "between_linalg_ops"),
    [
        (collapse_then_add(DEEP), DEEP, DEEP, FLAT),
        (collapse_then_add(UNIT), UNIT, FLAT, FLAT),
        (negate_then_expand(DEEP), DEEP, DEEP, DEEP),
        (negate_then_expand(UNIT), UNIT, FLAT, FLAT),
        (negate_then_expand(UNIT, AS_INIT), UNIT, FLAT, UNIT),
    ],
    ids=["collapse", "unit collapse", "expansion", "unit expansion", "unit expansion as an init"],
)
def test_each_control_governs_both_directions(text, always, skipping_units, between_linalg_ops):
    expected = {
        f"{MLIR_OPT}=fuse-with-reshape-by-expansion": always,
        f"{PLAIN}=control=skip-unit-dim-reshapes": skipping_units,
        f"{MLIR_OPT}=control-fusion-by-expansion": between_linalg_ops,
    }
    assert {flag: result_of_generic(optimize(text, flag)) for flag in expected} == expected


def test_a_callable_sees_the_edge_between_reshape_and_operation():
    asked = set()

    def refuse(use):
        asked.add((use.producer.name, use.consumer.name))
        return False

    for text in (collapse_then_add(DEEP), negate_then_expand(DEEP)):
        kept = transformed(text, fuse_reshapes_by_expansion, control=refuse)
        assert result_of_generic(kept) == FLAT
    assert asked == {
        ("tensor.collapse_shape", "linalg.generic"),
        ("linalg.generic", "tensor.expand_shape"),
    }


def test_a_size_that_depends_on_the_producer_prevents_the_fold():
    text = negate_then_expand(DEEP).replace(", %n: index", "")
    size = f"%one = arith.constant 1 : index\n%n = tensor.dim %g, %one : {FLAT}\n%r = "
    assert result_of_generic(optimize(text.replace("%r = ", size), PLAIN)) == FLAT
    from_argument = text.replace("%r = ", size.replace("%g", "%a"))
    assert result_of_generic(optimize(from_argument, PLAIN)) == DEEP


def test_an_unknown_control_is_an_error():
    with pytest.raises(AssertionError, match="no control 'sometimes'"):
        optimize(collapse_then_add(DEEP), f"{PLAIN}=control=sometimes")


def test_a_dynamic_split_stays_under_the_branch_that_guards_it():
    row, rows = "tensor<?xf32>", "tensor<?x4xf32>"
    text = function(
        f"%a: {row}, %other: {rows}, %divides: i1, %count: index",
        rows,
        generic("%n", "i -> i", [f"%a: {row}"], f"%a: {row}", NEGATE),
        f"%r = scf.if %divides -> {rows} {{",
        f"%e = tensor.expand_shape %n [[0, 1]] output_shape [%count, 4] : {row} into {rows}",
        f"scf.yield %e : {rows} }} else {{ scf.yield %other : {rows} }}",
    )
    assert reference(optimize(text, "--linalg-fuse-reshapes-by-expansion")) == reference(text)


def test_a_reshape_that_adds_an_encoding_stays():
    row, rows = "tensor<8xf32>", 'tensor<2x4xf32, "tiled">'
    text = function(
        f"%a: {row}",
        rows,
        generic("%n", "i -> i", [f"%a: {row}"], f"%a: {row}", NEGATE),
        f"%r = tensor.expand_shape %n [[0, 1]] output_shape [2, 4] : {row} into {rows}",
    )
    assert reference(optimize(text, "--linalg-fuse-reshapes-by-expansion")) == reference(text)
