"""An index such as `i + j` may read only a part of its axis, and must go on doing so."""

import pytest

from tests.transforms.passes.running import execute, optimize

PROGRAM = """
func.func @first_two(%a: tensor<{n}xf32>) -> tensor<f32> {{
    %zeros = arith.constant dense<0.0> : tensor<2x1xf32>
    %start = arith.constant dense<0.0> : tensor<f32>
    %window = linalg.generic {{
        indexing_maps = [affine_map<(i, j) -> (i + j)>, affine_map<(i, j) -> (i, j)>],
        iterator_types = ["parallel", "parallel"]
    }} ins(%a : tensor<{n}xf32>) outs(%zeros : tensor<2x1xf32>) {{
    ^bb0(%x: f32, %out: f32):
        %y = arith.negf %x : f32
        linalg.yield %y : f32
    }} -> tensor<2x1xf32>
    %sum = linalg.generic {{
        indexing_maps = [affine_map<(i) -> (i, 0)>, affine_map<(i) -> ()>],
        iterator_types = ["reduction"]
    }} ins(%window : tensor<2x1xf32>) outs(%start : tensor<f32>) {{
    ^bb0(%x: f32, %out: f32):
        %y = arith.subf %out, %x : f32
        linalg.yield %y : f32
    }} -> tensor<f32>
    return %sum : tensor<f32>
}}
func.func @main() -> f32 {{
    %all = arith.constant dense<[1.0, 2.0, 4.0, 8.0]> : tensor<4xf32>
    %a = tensor.cast %all : tensor<4xf32> to tensor<{n}xf32>
    %sum = call @first_two(%a) : (tensor<{n}xf32>) -> tensor<f32>
    %r = tensor.extract %sum[] : tensor<f32>
    return %r : f32
}}"""


@pytest.mark.parametrize(
    ("name", "extent"),
    [
        ("linalg-fuse-elementwise-ops", "4"),
        ("linalg-fuse-elementwise-ops", "?"),
        ("linalg-fold-unit-extent-dims", "4"),
    ],
)
def test_a_window_stays_smaller_than_its_axis(name, extent):
    assert execute(optimize(PROGRAM.format(n=extent), f"--{name}")) == ["3.000000e+00"]


def test_a_window_on_a_dynamic_axis_keeps_its_unit_loop():
    """Otherwise the loop would run over all of the input, and write past the end of the output."""
    assert "d0 + d1" in optimize(PROGRAM.format(n="?"), "--linalg-fold-unit-extent-dims")
