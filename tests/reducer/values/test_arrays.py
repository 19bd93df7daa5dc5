"""Arrays keep their bits on the way into the IR and back, and their worst element when sliced."""

import io
from pathlib import Path

import numpy as np
import pytest

from reducer.errors import InputError
from reducer.ir.tree import Module, walk
from reducer.values.constants import array_of, array_type, attribute, is_splat
from reducer.values.dataflow import Dataflow
from reducer.values.inputs import Inputs
from reducer.values.simple import simpler
from reducer.values.slicing import Focus, sliced
from tests.reducing import read

ADD = """func.func @main(%a: tensor<2xf32>, %b: tensor<3xi32>) -> (tensor<2xf32>, tensor<3xi32>) {
  return %a, %b : tensor<2xf32>, tensor<3xi32>
}"""


def test_constants_survive_a_real_compiler_bit_for_bit():
    chance = np.random.default_rng(3)
    arrays = {}
    for element in ("f16", "bf16", "f32", "f64", "i1", "i8", "i64", "index", "complex<f32>"):
        for extents in ("", "2x3x", "70x"):
            type_ = array_type(text := f"tensor<{extents}{element}>")
            data = chance.bytes(type_.size * type_.dtype.itemsize)
            array = np.frombuffer(data, type_.dtype).reshape(type_.shape)
            arrays[text] = array.view(np.uint8) > 127 if element == "i1" else array
    arrays["tensor<3xf32>"] = np.array([np.inf, np.nan, -0.0], np.float32)
    module = read("\n".join(f"arith.constant {attribute(a, t)}" for t, a in arrays.items()))
    constants = [op for op in walk(module.operations) if op.results]
    assert len(constants) == len(arrays)
    for op in constants:
        array = array_of(op.get("value"), module)
        assert array.tobytes() == arrays[op.results[0].type].tobytes(), op.results[0].type


def test_a_product_is_sliced_around_its_worst_element_and_largest_term():
    left, right = np.ones((4, 6)), np.arange(30.0).reshape(6, 5)
    left[2, 3] = 99
    focus = Focus((4, 5), 2 * 5 + 1, [left, right])
    assert sliced(left, (1, 1), focus.of(left)).tolist() == [[99]]
    assert sliced(right, (2,), focus.of(right)).tolist() == [15, 16]
    assert sliced(right, (7, 1)) is None


def test_simple_values_come_first_and_end_at_the_real_ones():
    tried = [one.item() for one in simpler(np.array(12.4862, np.float32))]
    assert tried == [1, 0, 0.5, 10, 12.5]
    assert [one.tolist() for one in simpler(np.zeros(2, np.int8))] == [[1, 1]]


def test_inputs_follow_their_arguments_under_the_users_keys():
    np.savez("in.npz", x=np.ones(2, np.float32), y=np.arange(3, dtype=np.int32))
    flow = Dataflow.of(module := read(ADD))
    inputs = Inputs.read([Path("in.npz")]).bound_to(module)
    second = flow.function.arguments[1]
    only_second = flow.with_body([second], [])
    ((path, data),) = inputs.for_module(only_second).files().items()
    assert path == Path("in.npz")
    assert {k: v.tolist() for k, v in np.load(io.BytesIO(data)).items()} == {"x": [0, 1, 2]}


@pytest.mark.parametrize(
    ("arrays", "complaint"),
    [
        ([np.ones(2)], "1 arrays, but the entry function takes 2"),
        ([np.ones(2), np.ones(4)], r"shape \(4,\), but its argument is a tensor<3xi32>"),
        ([np.ones(2), np.array([{}])], "plain arrays"),
        ([np.ones(2), np.array(["text"])], "other than numbers"),
    ],
)
def test_inputs_that_do_not_fit_are_refused(arrays, complaint):
    np.savez("in.npz", *arrays)
    with pytest.raises(InputError, match=complaint):
        Inputs.read([Path("in.npz")]).bound_to(read(ADD))


def test_a_splat_larger_than_memory_is_not_copied():
    assert is_splat(array_of("dense<1.0> : tensor<10000000x10000000xf32>", Module(())))
