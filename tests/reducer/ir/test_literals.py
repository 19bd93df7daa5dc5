import pytest

from reducer.intake.weights import without_weights
from reducer.ir.literals import number_attribute
from reducer.ir.types import dense_integers
from tests.reducing import read, readable

ELEMENTS = ["i1", "i32", "si8", "ui16", "index", "f16", "bf16", "tf32", "f8E4M3FN", "f64"]


def test_one_is_valid_in_every_type_that_holds_numbers():
    types = [*ELEMENTS, *(f"tensor<2x{one}>" for one in (*ELEMENTS, "complex<f32>", "complex<i8>"))]
    attributes = ", ".join(number_attribute(type_, 1) for type_ in types)
    printed = readable(f'"x.a"() {{all = [{attributes}]}} : () -> ()')
    assert printed.count("dense<") == 12 and "dense<(1,1)>" in printed
    assert number_attribute("tensor<2x!x.string>", 1) is None


def test_weights_of_complex_numbers_become_splats():
    weight = f'dense<"0x{"00" * 800_000}"> : tensor<100000xcomplex<f32>>'
    light = without_weights(f'"x.a"() {{w = {weight}}} : () -> ()')
    assert "dense<(1.000000e+00,1.000000e+00)>" in readable(light)


@pytest.mark.parametrize("numbers", [[3, -4], [7, 7, 7], list(range(-100, 200))])
def test_dense_integers_are_read_however_they_are_printed(numbers):
    module = read(f'"x.a"() {{n = dense<{numbers}> : vector<{len(numbers)}xi16>}} : () -> ()')
    assert dense_integers(module.operations[0].blocks[0].operations[0].get("n")) == numbers
