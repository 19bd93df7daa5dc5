import pytest

from tests.transforms.linalg.spelling import ACCUMULATE, ADD, NEGATE, function, generic
from tests.transforms.passes.running import operations, optimize, reference, transformed, types
from transforms.linalg.fusion import fuse_elementwise

FUSE = "--linalg-fuse-elementwise-ops"
ROW, CELL, SQUARE = "tensor<1x6xf32>", "tensor<1xf32>", "tensor<6x6xf32>"
EXP = "%y = math.exp %x0 : f32"


def generics(text):
    return operations(text, "linalg.generic")


def exp_then(consumer, result):
    producer = generic("%e", "ij -> ij", [f"%a: {ROW}"], f"%a: {ROW}", EXP)
    return function(f"%a: {ROW}, %s: {CELL}", result, producer, consumer)


SUM_OF_EXP = exp_then(
    generic("%r", "0i -> 0", [f"%e: {ROW}"], f"%s: {CELL}", ACCUMULATE, "i"), CELL
)
NEGATED_EXP = exp_then(generic("%r", "ij -> ij", [f"%e: {ROW}"], f"%a: {ROW}", NEGATE), ROW)


@pytest.mark.parametrize(
    ("text", "listed", "count"),
    [
        (SUM_OF_EXP, "math.exp,math.log", 2),
        (SUM_OF_EXP, "math.log", 1),
        (SUM_OF_EXP, "linalg.yield", 1),
        (SUM_OF_EXP, "arith.addf", 1),
        (NEGATED_EXP, "math.exp", 1),
    ],
    ids=["listed", "not listed", "terminator", "in the consumer", "no reduction"],
)
def test_the_blacklist_keeps_a_producer_out_of_reductions_only(text, listed, count):
    assert len(generics(optimize(text, f"{FUSE}=reduction-fusion-blacklist={listed}"))) == count


def test_the_control_is_asked_about_the_operand_and_obeyed():
    asked = []

    def refuse(use):
        asked.append((use.producer.body.first.name, use.consumer.name, use.position))
        return False

    assert len(generics(transformed(NEGATED_EXP, fuse_elementwise, control=refuse))) == 2
    assert set(asked) == {("math.exp", "linalg.generic", 0)}


def test_a_shared_producer_is_repeated_only_if_the_control_says_so():
    text = function(
        f"%a: {SQUARE}",
        SQUARE,
        generic("%e", "ij -> ij", [f"%a: {SQUARE}"], f"%a: {SQUARE}", EXP),
        generic("%r", "ij ji -> ij", [f"%e: {SQUARE}"] * 2, f"%a: {SQUARE}", ADD),
    )
    assert len(generics(optimize(text, FUSE))) == 2
    fused = transformed(text, fuse_elementwise, control=lambda use: True)
    assert (len(generics(fused)), len(operations(fused, "math.exp"))) == (1, 2)


def test_constants_and_fills_move_into_the_body():
    text = function(
        f"%a: {ROW}, %v: f32",
        ROW,
        f"%two = arith.constant dense<2.0> : {ROW}",
        f"%filled = linalg.fill ins(%v : f32) outs(%a : {ROW}) -> {ROW}",
        generic("%r", "ij ij -> ij", [f"%two: {ROW}", f"%filled: {ROW}"], f"%a: {ROW}", ADD),
    )
    (fused,) = operations(optimize(text, FUSE), "linalg.generic", "linalg.fill")
    assert types(fused.operands) == [ROW]


def test_an_init_that_is_only_partly_overwritten_stays():
    partial = generic("%r", "0i -> ii", [f"%a: {ROW}"], f"%b: {SQUARE}", NEGATE)
    whole = generic("%r", "0i -> ij", [f"%a: {ROW}"], f"%b: {SQUARE}", NEGATE)
    texts = [function(f"%a: {ROW}, %b: {SQUARE}", SQUARE, one) for one in (partial, whole)]
    assert [len(operations(optimize(text, FUSE), "tensor.empty")) for text in texts] == [0, 1]


def test_a_producer_with_side_effects_is_not_fused():
    text = NEGATED_EXP.replace(EXP, "%y = func.call @noisy(%x0) : (f32) -> f32")
    assert len(generics(optimize(f"func.func private @noisy(f32) -> f32\n{text}", FUSE))) == 2


@pytest.mark.parametrize(
    "elements", [str([[[1, 2], [3, 4], [5, 6]]] * 2), f'"0x{bytes(range(24)).hex()}"']
)
def test_a_transposed_constant_is_that_of_the_reference(elements):
    text = function(
        "%init: tensor<3x2x2xi16>",
        "tensor<3x2x2xi16>",
        f"%c = arith.constant dense<{elements}> : tensor<2x3x2xi16>",
        "%r = linalg.transpose ins(%c : tensor<2x3x2xi16>) outs(%init : tensor<3x2x2xi16>)",
        "permutation = [1, 2, 0]",
    )
    folded = optimize(text, FUSE)
    assert not operations(folded, "linalg.transpose")
    assert reference(folded) == reference(text, FUSE)


def test_extents_that_contradict_each_other_are_kept_apart():
    unknown, wide = "tensor<?x?xf32>", "tensor<1x8xf32>"
    text = function(
        f"%a: {ROW}, %b: {unknown}, %c: {wide}",
        wide,
        generic("%e", "0j -> ij", [f"%a: {ROW}"], f"%b: {unknown}", EXP),
        generic("%r", "ij -> ij", [f"%e: {unknown}"], f"%c: {wide}", NEGATE),
    )
    assert len(generics(optimize(text, FUSE))) == 2
