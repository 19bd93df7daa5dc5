import random

import pytest

from reducer.ir.text import ParseError
from reducer.ir.tree import MAX_DEPTH, walk
from tests.support import run_opt
from tests.transforms.texts import SAMPLES, mutated, normal, reference
from transforms.syntax.reader import read_source
from transforms.syntax.writer import write_module
from transforms.verifier import VerifyError, read_verified


def function(body):
    return f"func.func @f(%a: i32, %b: i32, %c: i1) {{\n{body}\nreturn\n}}"


def nest(depth):
    return function("scf.if %c {\n" * depth + "}\n" * depth)


@pytest.mark.parametrize(
    ("body", "diagnostic"),
    [
        ("  %0 = vector.splat %a", "2:8: error: custom op 'vector.splat' is unknown"),
        ("%0 = arith.addi %a %b : i32", "2:20: error: expected ','"),
        ("%0 = arith.addi %a, %z : i32", "2:21: error: use of undeclared SSA value name '%z'"),
        ("%0 = arith.addi %a, %c : i32", "2:21: error: use of value '%c' expects type 'i32'"),
        ('"a.b"(%0) : (i1) -> ()\n%0 = ub.poison : i8', "2:7: error: use of value '%0' expects"),
        ("%a = ub.poison : i8", "2:1: error: redefinition of SSA value '%a'"),
        ("%0:2 = ub.poison : i8", "2:1: error: operation defines 1 results"),
        ("%0 = ub.poison : float", "2:18: error: unknown type 'float'"),
        ("%0 = ub.poison : !t", "2:18: error: undefined symbol alias id 't'"),
        ("%0 = arith.constant dense<[1, 2]> : tensor<3xi8>", "2:21: error: the elements do not"),
        ("%0 = arith.constant dense<[1 2]> : tensor<1xi8>", "2:21: error: the elements do not"),
        (f'"a.b"() {{m = affine_map<() -> ({1 << 62} * 2)>}}', "2:9: error: a constant of this"),
        ("cf.br ^nowhere", "2:7: error: reference to an undefined block '^nowhere'"),
    ],
)
def test_mistakes_are_pointed_at(body, diagnostic):
    with pytest.raises(ParseError) as caught:
        read_source(function(body))
    assert str(caught.value).startswith(diagnostic)


@pytest.mark.parametrize(
    "text",
    [
        function("cf.switch %a : i32, [default: ^end, -0x1: ^end, 0x10: ^end]\n^end:"),
        function("%0 = arith.constant dense< [ - 1 , 2 ] > : tensor<2xi8>"),
        function("%0 = arith.constant dense<true> : tensor<2xui1>"),
        '!type = () -> i1\n%0 = "a.b"() : !type',
        "!type = () -> i1\nfunc.func private @f() -> !type\n"
        "func.func @g(%h: !type) { %0 = call_indirect %h() : () -> i1  return }",
        '"a.b"() {x = @a :: @"b" :: @"c d"} : () -> ()',
        """func.func @f(%v: vector<2xf32>, %m: memref<vector<2xf32>>) {
             linalg.fill ins(%v : vector<2xf32>) outs(%m : memref<vector<2xf32>>)  return }""",
        '// A carriage return ends a comment.\r"a.b"() : () -> ()',
        """func.func @f(%m: memref<?xi1>) { affine.for %i = 0 to 0x10 {
             %0 = affine.load %m[%i + symbol(%i)] : memref<?xi1> } return }""",
    ],
)
def test_rare_spellings_mean_what_they_mean_to_mlir_opt(text):
    assert normal(write_module(read_verified(text), generic=True)) == normal(reference(text))


def test_a_negative_case_is_read_as_mlir_opt_prints_it():
    text = "func.func @f(%a: i64) { cf.switch %a : i64, [default: ^end, -1: ^end] ^end: return }"
    assert "-1: ^bb1" in write_module(read_verified(run_opt("mlir-opt-22", text)))


def test_a_byte_order_mark_and_crlf_leave_no_trace():
    text = '"a.b"() {x = #a.b<\n1>} : () -> ()\n'
    saved = "\ufeff" + text.replace("\n", "\r\n")
    assert write_module(read_verified(saved)) == write_module(read_verified(text))


def test_a_line_like_an_earlier_one_may_go_on():
    text = function("""
      %0 = arith.constant 1
      %1 = arith.constant 1
           : i8
      %2 = arith.subi %a, %b : i32
      %3 = arith.subi %b, %a : i32
           loc("next line")
      %4 = arith.subi %b, %2 : i32 // not loc("this") %a
      "a.b"(%a) {text = "%a"} : (i32) -> ()
      "a.b"(%b) {text = "%b"} : (i32) -> ()""")
    module = read_verified(text)
    assert normal(write_module(module, generic=True)) == normal(reference(text))
    assert [op.location for op in walk(module.operations) if op.location] == ['loc("next line")']


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("arith.maxf %x, %x : f32", "arith.maximumf %x, %x : f32"),
        (
            "tensor.expand_shape %t [[0, 1]] : tensor<4xf32> into tensor<2x2xf32>",
            "tensor.expand_shape %t [[0, 1]] output_shape [2, 2] : tensor<4xf32> into",
        ),
        (
            "linalg.map ins(%t : tensor<4xf32>) outs(%t : tensor<4xf32>) (%e: f32) {\n"
            "linalg.yield %e : f32 }",
            "(%arg2: f32, %arg3: f32)",
        ),
    ],
)
def test_older_spellings_become_todays(old, new):
    printed = write_module(
        read_verified(f"func.func @f(%x: f32, %t: tensor<4xf32>) {{ {old} return }}")
    )
    assert new.replace("%x", "%arg0").replace("%t", "%arg1") in printed
    reference(printed)


def test_a_tensor_with_an_encoding_over_several_lines_is_still_a_tensor():
    body = "%0 = tensor.empty() : tensor<4xf32, #demo.layout<{\n  a = 1\n}>>"
    assert body in write_module(read_verified(function(body)))


def test_the_barrier_has_its_own_syntax():
    body = "%0 = reducer.barrier to i32\n%1:2 = reducer.barrier %a, %0 : i32, i32 to i1, f32"
    printed = write_module(read_verified(function(body)))
    assert "%0 = reducer.barrier to i32\n" in printed
    assert "%1:2 = reducer.barrier %arg0, %0 : i32, i32 to i1, f32\n" in printed


def test_locations_name_the_file():
    module = read_source(function("  %0 = ub.poison : i8"), 'a "b".mlir', locations=True).module
    assert 'ub.poison : i8 loc("a \\22b\\22.mlir":2:8)' in write_module(module, locations=True)


def test_deep_nests_work_up_to_a_limit():
    assert write_module(read_verified(nest(1000))).count("scf.if") == 1000
    with pytest.raises(ParseError, match=f"more than {MAX_DEPTH} deep"):
        read_source(nest(50 * MAX_DEPTH))


@pytest.mark.parametrize(
    "result", ["(" * 9900 + "d" + ")" * 9900, "d mod 2 + " * 30_000 + "d"], ids=["deep", "long"]
)
def test_huge_affine_maps_read_or_are_refused(result):
    try:
        module = read_verified(f'"a.b"() {{map = affine_map<(d) -> ({result})>}} : () -> ()')
    except ParseError as error:
        assert "too deeply" in error.cause or "at most" in error.cause
    else:
        assert "(d0) -> (d0)" in write_module(module)


@pytest.mark.parametrize("generic", [False, True])
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_damaged_files_give_a_result_or_a_clear_error(sample, generic):
    text, rng, refused = sample.read_text(), random.Random(sample.stem), 0
    if generic:
        text = write_module(read_verified(text), generic=True)
    for _ in range(150):
        try:
            module = read_verified(mutated(text, rng))
        except (ParseError, VerifyError):
            refused += 1
        else:
            read_verified(write_module(module))
    assert 0 < refused < 150
