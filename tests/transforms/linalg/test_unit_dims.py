import pytest

from tests.transforms.linalg.spelling import ADD, NEGATE, function, generic
from tests.transforms.passes.running import operations, optimize, transformed, types
from transforms.linalg.rank_reduction import collapse_by_reshape
from transforms.linalg.unit_dims import drop_unit_dims
from transforms.rewrite.sizes import with_shape
from transforms.verifier import read_verified

DROP = "--linalg-fold-unit-extent-dims"
SLICES = f"{DROP}=use-rank-reducing-slices"
PLAIN, ENCODED = "tensor<1x?x1xf32>", 'tensor<1x?x1xf32, "tiled">'
BUFFER, STRIDED = "memref<1x?x1xf32>", "memref<1x?x1xf32, strided<[?, 2, 1]>>"


def add(first, second, output):
    arguments = [f"%a: {first}", f"%b: {second}", f"%c: {output}"]
    if output.startswith("tensor"):
        op = generic("%r", "ijk ijk -> ijk", arguments[:2], arguments[2], ADD)
        return function(", ".join(arguments), output, op)
    op = generic("", "ijk ijk -> ijk", arguments[:2], arguments[2], ADD)
    return function(", ".join([*arguments, "%r: f32"]), "f32", op)


def pad(source, result):
    return function(
        f"%a: {source}",
        result,
        "%r = tensor.pad %a low[0, 2, 0] high[0, 0, 1] {\n^bb0(%i: index, %j: index, %k: index):",
        "%zero = arith.constant 0.0 : f32\ntensor.yield %zero : f32",
        f"}} : {source} to {result}",
    )


def operand_types(text, name="linalg.generic"):
    return types(operations(text, name)[0].operands)


@pytest.mark.parametrize(
    ("type_", "flag", "by", "narrow"),
    [
        (PLAIN, DROP, "tensor.collapse_shape", "tensor<?xf32>"),
        (PLAIN, SLICES, "tensor.extract_slice", "tensor<?xf32>"),
        (BUFFER, DROP, "memref.collapse_shape", "memref<?xf32>"),
        (BUFFER, SLICES, "memref.subview", "memref<?xf32, strided<[1]>>"),
    ],
)
def test_unit_dims_go_by_reshapes_or_slices(type_, flag, by, narrow):
    dropped = optimize(add(type_, type_, type_), flag)
    assert operand_types(dropped) == [narrow] * 3
    assert len(operations(dropped, by)) == 3


@pytest.mark.parametrize("flag", [DROP, SLICES])
def test_a_pad_loses_the_unit_axes_that_it_does_not_pad(flag):
    dropped = optimize(pad(PLAIN, "tensor<1x?x2xf32>"), flag)
    assert operand_types(dropped, "tensor.pad") == ["tensor<?x1xf32>"]


@pytest.mark.parametrize("flag", [DROP, SLICES])
@pytest.mark.parametrize(
    "text",
    [add(PLAIN, ENCODED, PLAIN), add(PLAIN, PLAIN, ENCODED), add(BUFFER, STRIDED, BUFFER)],
    ids=["encoded input", "encoded output", "strided input"],
)
def test_encodings_and_layouts_are_declined_without_a_trace(text, flag):
    assert optimize(text, flag) == optimize(text)


def by_cast(rewriter, value, type_):
    return rewriter.value("builtin.unrealized_conversion_cast", [value], type_)


def test_custom_callables_take_on_an_encoding():
    dropped = transformed(
        add(ENCODED, ENCODED, ENCODED),
        drop_unit_dims,
        collapse=lambda rewriter, v, shape, groups: by_cast(rewriter, v, with_shape(v.type, shape)),
        expand=lambda rewriter, result, init, groups: by_cast(rewriter, result, init.type),
    )
    assert operand_types(dropped) == ['tensor<?xf32, "tiled">'] * 3


def test_an_expansion_that_declines_undoes_the_collapses():
    collapsed = []

    def collapse(rewriter, value, shape, groups):
        collapsed.append((shape, [*map(list, groups)]))
        return collapse_by_reshape(rewriter, value, shape, groups)

    root = read_verified(add(PLAIN, PLAIN, PLAIN)).operations[0]
    assert drop_unit_dims(root, collapse=collapse, expand=lambda *_: None) is root
    assert collapsed == [((None,), [[0, 1, 2]])] * 3


def test_the_control_chooses_the_dimensions():
    text = add(PLAIN, PLAIN, PLAIN)
    chosen = {(2,): "tensor<1x?xf32>", (0, 1): "tensor<?x1xf32>", (): PLAIN}
    for dims, narrow in chosen.items():
        dropped = transformed(text, drop_unit_dims, control=lambda op, dims=dims: dims)
        assert operand_types(dropped) == [narrow] * 3


def test_an_init_that_is_only_partly_overwritten_stays():
    row, square = "tensor<4xf32>", "tensor<4x4xf32>"
    body = NEGATE.replace("%x0", "%out")
    op = generic("%r", "i -> ii", [f"%a: {row}"], f"%b: {square}", body)
    dropped = optimize(function(f"%a: {row}, %b: {square}", square, op), DROP)
    assert not operations(dropped, "tensor.empty")


def test_no_slice_is_taken_of_an_empty_tensor():
    empty = "tensor<1x0xf32>"
    text = function(
        f"%a: {empty}", empty, generic("%r", "ij -> ij", [f"%a: {empty}"], f"%a: {empty}", NEGATE)
    )
    after = optimize(text, "--linalg-fold-unit-extent-dims=use-rank-reducing-slices")
    assert not operations(after, "tensor.extract_slice")


@pytest.mark.parametrize(("low", "padded"), [(-9, "tensor<1x?xf32>"), (0, "tensor<1x5xf32>")])
def test_padding_that_contradicts_the_types_is_left_alone(low, padded):
    text = function(
        "%a: tensor<1x4xf32>, %x: f32",
        padded,
        f"%low = arith.constant {low} : index",
        "%r = tensor.pad %a low[0, %low] high[0, 0] { ^bb0(%i: index, %j: index):",
        f"tensor.yield %x : f32 }} : tensor<1x4xf32> to {padded}",
    )
    (pad,) = operations(optimize(text, "--linalg-fold-unit-extent-dims"), "tensor.pad")
    assert pad.results[0].type == padded
