"""Ranks and extents shrink together with all that depends on them."""

import pytest

from reducer.editing.definedness import DefinedBehaviour
from tests.reducer.moves.editing import candidates, printed, read, valid_results


def function(body, *types):
    arguments = ", ".join(f"%{name}: {type_}" for name, type_ in zip("abcd", types, strict=False))
    return f"func.func @f({arguments}) {{\n{body}\nreturn }}"


def tensors(*shapes):
    return [f"tensor<{shape}xf32>" for shape in shapes]


def linalg(name, attributes, *shapes):
    a, b, c = types = tensors(*shapes)
    return function(f"{name} {attributes} ins(%a, %b : {a}, {b}) outs(%c : {c}) -> {c}", *types)


def generic(name, attributes, *shapes):
    *types, result = tensors(*shapes)
    operands = ", ".join(f"%{name}" for name in "abcdd"[: len(types)])
    signature = f"({', '.join(types)}) -> {result}"
    return function(f'"{name}"({operands}) {{{attributes}}} : {signature}', *types)


STRIDED = "{strides = dense<2> : tensor<2xi64>, dilations = dense<1> : tensor<2xi64>}"
TOSA = "acc_type = f32, pad = array<i64: 1, 1, 0, 0>, stride = array<i64: 2, 1>"
DILATION = "dilation = array<i64: 1, 2>"
POOLING = "kernel = array<i64: 2, 2>, stride = array<i64: 2, 2>, pad = array<i64: 0, 0, 0, 0>"
GROUPED = """batch_group_count = 1, feature_group_count = 12, window_strides = array<i64: 2>,
  dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>,
  padding = dense<[[2, 0]]> : tensor<1x2xi64>"""
PADDED = """%p = tensor.pad %a low[1] high[1] {
  ^bb0(%i: index):
    tensor.yield %d : f32
  } : tensor<20xf32> to tensor<22xf32>
  linalg.conv_1d ins(%p, %b : tensor<22xf32>, tensor<3xf32>) outs(%c : tensor<20xf32>)
    -> tensor<20xf32>"""
EXPANDED = (
    "tensor.expand_shape %a [[0, 1]] output_shape [4, 6] : tensor<24xf32> into tensor<4x6xf32>"
)


@pytest.mark.parametrize(
    ("compiler", "text", "expected"),
    [
        (
            "mlir-opt-22",
            linalg("linalg.conv_2d_nhwc_hwcf", STRIDED, "2x9x9x5", "3x3x5x7", "2x4x4x7"),
            ["tensor<1x1x1x1xf32>", "tensor<2x3x3x5xf32>", "tensor<2x7x7x5xf32>"],
        ),
        ("mlir-opt-22", linalg("linalg.matmul", "", "4x5", "5x6", "4x6"), ["tensor<4x1xf32>"]),
        (
            "mlir-opt-22",
            function(PADDED, *tensors(20, 3, 20), "f32"),
            ["tensor<1xf32> to tensor<3xf32>", "tensor<1xf32> to tensor<1xf32>"],
        ),
        ("mlir-opt-22", function(EXPANDED, *tensors(24)), ["tensor<6xf32> into tensor<1x6xf32>"]),
        (
            "mlir-opt-22",
            generic(
                "tosa.conv2d", f"{TOSA}, {DILATION}", "1x13x12x5", "6x3x3x5", 6, 1, 1, "1x7x8x6"
            ),
            ["tensor<1x1x1x1xf32>", "tensor<1x1x12x5xf32>", "tensor<1x13x5x5xf32>"],
        ),
        (
            "mlir-opt-22",
            generic(
                "tosa.max_pool2d",
                POOLING,
                *("1x8x8x3", "1x4x4x3"),
            ),
            ["(tensor<1x2x2x1xf32>) -> tensor<1x1x1x1xf32>"],
        ),
        (
            "iree-opt",
            generic("stablehlo.convolution", GROUPED, "5x15x24", "3x2x36", "5x8x36"),
            ["(tensor<1x1x1xf32>, tensor<1x1x1xf32>)", "tensor<5x1x24xf32>", "tensor<5x15x2xf32>"],
        ),
    ],
    ids=["linalg", "matmul", "padded", "reshape", "tosa", "pool", "stablehlo"],
)
def test_related_extents_shrink_together(compiler, text, expected):
    results = valid_results("extents", text, compiler)
    assert [one for one in expected if not any(one in result for result in results)] == []


def test_a_program_that_runs_keeps_the_extents_that_it_indexes():
    body = """%i = arith.constant 6 : index
      %e = tensor.extract %a[%i] : tensor<7xf32>
      %s = arith.addf %b, %b : tensor<5xf32>"""
    text = function(body, *tensors(7, 5), "memref<9xf32>")
    results = valid_results("extents", text, policy=DefinedBehaviour())
    assert all("tensor<7xf32>" in result and "memref<9xf32>" in result for result in results)
    assert any("tensor<1xf32>" in result for result in results)


def test_a_dialects_shapes_stay_in_step_with_tensors():
    text = function("", "tensor<64x32xf32>", "!x.buffer<64x32xf32, #x.shared>")
    assert "!x.buffer<1x1xf32, #x.shared>" in valid_results("extents", text)[0]


@pytest.mark.parametrize(
    ("compiler", "kind", "old", "new"),
    [
        (
            "mlir-opt-22",
            "tensor",
            "#sparse_tensor.encoding<{map = (i, j, k) -> (k : dense, i : dense, j : compressed)}>",
            "map = (d0, d1) -> (d1 : dense, d0 : compressed)",
        ),
        (
            "mlir-opt-16",
            "tensor",
            '#sparse_tensor.encoding<{dimLevelType = ["dense", "dense", "compressed"]}>',
            'dimLevelType = [ "dense", "compressed" ]',
        ),
        (
            "mlir-opt-22",
            "memref",
            "affine_map<(i, j, k) -> (k, j floordiv 2, i, j mod 2)>",
            "affine_map<(d0, d1) -> (d1, d0 floordiv 2, d0 mod 2)>",
        ),
        ("mlir-opt-22", "memref", "strided<[2, 0, 1], offset: 3>", "strided<[0, 1], offset: 3>"),
        ("mlir-opt-22", "tensor", "#x.blocked<{order = [2, 0, 1]}>", "order = [0, 1]"),
    ],
)
def test_a_rank_drops_under_an_encoding_or_layout(compiler, kind, old, new):
    results = valid_results("ranks", function("", f"{kind}<2x3x5xf32, {old}>"), compiler)
    assert any(f"{kind}<3x5xf32" in result and new in result for result in results)


def test_tile_sizes_follow_the_loops_and_never_become_all_zero():
    body = """linalg.generic {iterator_types = ["parallel", "parallel"],
        indexing_maps = [affine_map<(i, j) -> (i, j)>]} outs(%a : memref<4x16xf32>) {
      ^bb0(%o: f32):
        linalg.yield %o : f32
      }"""
    script = """module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%op: !transform.any_op) {
        %t:2 = transform.structured.tile_using_for %op tile_sizes [0, 8]
          : (!transform.any_op) -> (!transform.any_op, !transform.any_op)
        transform.yield
      }}"""
    for move in ("patterns", "ranks"):
        results = valid_results(move, function(body, "memref<4x16xf32>") + script)
        assert results
        assert all("memref<16xf32>" in one and "tile_sizes [8]" in one for one in results)


def test_tensors_of_two_ranks_lose_the_axis_that_they_share():
    body = "stablehlo.broadcast_in_dim %a, dims = [0, 2] : (tensor<2x5xf32>) -> tensor<2x3x5xf32>"
    module = read("iree-opt", function(body, *tensors("2x5")))
    first = printed("iree-opt", candidates("ranks", module)[0])
    assert "dims = [1] : (tensor<5xf32>) -> tensor<3x5xf32>" in first
