import pytest

from tests.transforms.linalg.spelling import ACCUMULATE, NEGATE, function, generic
from tests.transforms.passes.running import operations, optimize, transformed, types
from transforms.linalg.propagation import propagate_data_layout

PROPAGATE = "--linalg-propagate-data-layout"
FLAT, PACKED = "tensor<12x40xf32>", "tensor<5x3x4x8xf32>"
LAYOUT = "outer_dims_perm = [1, 0] inner_dims_pos = [0, 1] inner_tiles = [4, 8]"


def packed_result(init, body):
    return function(
        f"%a: {FLAT}, %given: {FLAT}",
        PACKED,
        f"%empty = tensor.empty() : {FLAT}",
        generic("%g", "ij -> ij", [f"%a: {FLAT}"], f"{init}: {FLAT}", body),
        f"%dest = tensor.empty() : {PACKED}",
        f"%r = linalg.pack %g {LAYOUT} into %dest : {FLAT} -> {PACKED}",
    )


def unpacked_input(init, body, flat=FLAT):
    return function(
        f"%a: {PACKED}, %given: {flat}",
        flat,
        f"%empty = tensor.empty() : {flat}",
        f"%u = linalg.unpack %a {LAYOUT} into %empty : {PACKED} -> {flat}",
        generic("%r", "ij -> ij", [f"%u: {flat}"], f"{init}: {flat}", body),
    )


def generic_in(text):
    return operations(text, "linalg.generic")[0]


@pytest.mark.parametrize("program", [packed_result, unpacked_input])
@pytest.mark.parametrize(
    ("init", "body", "made_by"),
    [
        ("%given", ACCUMULATE, "linalg.pack"),
        ("%given", NEGATE, "tensor.empty"),
        ("%empty", ACCUMULATE, "tensor.empty"),
    ],
    ids=["read", "never read", "empty"],
)
def test_an_init_is_packed_only_if_its_contents_matter(program, init, body, made_by):
    ops = operations(optimize(program(init, body), PROPAGATE))
    (packed,) = [op for op in ops if op.name == "linalg.generic"]
    assert types(packed.operands) == [PACKED, PACKED]
    assert packed.get("indexing_maps").count("-> (d0, d1, d2, d3)") == 2
    assert [op.name for op in ops if packed.operands[1] in op.results] == [made_by]


@pytest.mark.parametrize(
    ("program", "edge"),
    [
        (packed_result, ("linalg.generic", "linalg.pack")),
        (unpacked_input, ("linalg.unpack", "linalg.generic")),
    ],
)
def test_the_control_is_asked_and_obeyed(program, edge):
    asked = set()

    def refuse(use):
        asked.add((use.producer.name, use.consumer.name))
        return False

    kept = transformed(program("%given", NEGATE), propagate_data_layout, control=refuse)
    assert (asked, types(generic_in(kept).results)) == ({edge}, [FLAT])


def test_a_body_that_may_trap_never_runs_on_padding():
    divide = """%n = arith.fptosi %x0 : f32 to i32
        %q = arith.divsi %n, %n : i32
        %y = arith.sitofp %q : i32 to f32"""
    partial = "tensor<11x40xf32>"
    cases = {(divide, FLAT): PACKED, (NEGATE, partial): PACKED, (divide, partial): partial}
    for (body, flat), expected in cases.items():
        propagated = optimize(unpacked_input("%given", body, flat), PROPAGATE)
        assert types(generic_in(propagated).results) == [expected]
