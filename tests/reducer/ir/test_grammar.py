"""The grammar of types and attributes, and the shapes that it finds."""

import random
import subprocess
import sys

import pytest

from reducer.ir.grammar import Token, parse
from reducer.ir.parser import parse_generic
from reducer.ir.printer import print_generic
from reducer.ir.shapes import reshaped, shapes_in
from reducer.ir.types import Shaped, any_shaped, shaped
from tests.support import run_opt
from transforms.syntax import builtin_text

TEXTS = [
    "tensor<0xf32>",
    "vector<8x[8]xf32>",
    "memref<*xf32>",
    "memref<4x?xf32, strided<[?, 1], offset: ?>, #gpu.address_space<workgroup>>",
    "(i32, tensor<f32>) -> (() -> i1)",
    "affine_set<(d0)[s0] : (d0 - 1 >= 0, s0 <= 4, d0 == 0)>",
    "dense<[(1.0,-2.5e+00), (0x7FC00000,0.0)]> : tensor<2xcomplex<f32>>",
    '{"a b" = "}\\">", to = @"a b"::@c, unit}',
    '!llvm.struct<"größe", packed (i32, array<4 x ptr<1>>)>',
    "!fir.type<_QMmTt{a:!fir.array<?x3xf32>,b:!fir.char<1,?>}>",
    "#stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>",
    "#x.u<http://b>",
    'loc(callsite("f"("a.py":1:2) at fused<"x">[#loc1, unknown]))',
    "#omp.atomic_control<>",
]


def is_taken_apart(text):
    return parse(text).nodes != (Token("DATA", text),)


@pytest.mark.parametrize("text", TEXTS)
def test_any_dialects_syntax_is_read_and_prints_back(text):
    assert is_taken_apart(text)
    assert str(parse(text)) == parse(text).rewritten(lambda node: None) == text


def test_damaged_text_prints_back_and_never_raises():
    rng = random.Random(0)
    marks = [*'<>()[]{},"\\ \n\0x?:=@#!-', "->", ">=", "dense<", "tensor<", "é"]
    read = 0
    for _ in range(3000):
        text = rng.choice(TEXTS)
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(text) + 1)
            text = text[:at] + rng.choice(["", *marks]) + text[at + rng.randint(0, 2) :]
        assert str(parse(text)) == reshaped(text, lambda shape: shape) == text
        shapes_in(text)
        read += is_taken_apart(text)
    assert 500 < read < 2900


def test_equal_texts_share_a_tree():
    assert parse("".join(["tensor<", "4xf32>"])) is parse("tensor<4xf32>")


def test_the_elements_of_a_large_constant_are_one_token():
    nodes = list(parse(f"dense<{list(range(100_000))}> : tensor<100000xi32>").walk())
    assert len(nodes) < 10


@pytest.mark.parametrize(
    ("text", "shape"),
    [
        ("tensor<0xf32>", ("tensor", ("0",), "f32")),
        ("tensor<f32>", ("tensor", (), "f32")),
        ("vector<8x[8]xf32>", ("vector", ("8", "[8]"), "f32")),
        ("memref<?xvector<2xi1>, 3>", ("memref", ("?",), "vector<2xi1>", ("3",))),
        ("!fir.array<?x3x!fir.char<1,2>>", ("!fir.array", ("?", "3"), "!fir.char<1,2>")),
        ("!llvm.array<4 x i8>", ("!llvm.array", ("4",), "i8")),
        ("memref<*xf32>", None),
        ("!fir.ref<!fir.array<2xi8>>", None),
        ("dense<0xff> : tensor<i8>", None),
    ],
)
def test_shapes_of_any_dialect(text, shape):
    assert any_shaped(text) == (shape and Shaped(*shape))
    if not text.startswith("!"):
        assert shaped(text) == builtin_text.shaped(text) == any_shaped(text)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(tensor<4xf32>) -> !x.buffer<4x4xf32, #y>", "(tensor<1xf32>) -> !x.buffer<1x1xf32, #y>"),
        ("!llvm.array<4 x array<4 x i8>>", "!llvm.array<1 x array<1 x i8>>"),
        ("dense<[5, 6, 7, 8]> : tensor<4xi8>", "dense<1> : tensor<1xi8>"),
        ("dense<7> : tensor<4xi8>", "dense<7> : tensor<1xi8>"),
        ("#dlti.dl_entry<i8, dense<8> : vector<2xi64>>",) * 2,
        ('"tensor<4xf32>"', '"tensor<4xf32>"'),
    ],
)
def test_reshaping_reaches_every_shape(text, expected):
    assert reshaped(text, lambda s: s._replace(extents=("1",) * len(s.extents))) == expected


def test_nul_is_white_space_as_it_is_to_mlir():
    text = '%0,\0%1 = "x.a"()\0{a\0=\0[1,\0 2]} :\0() -> (i1,\0i8)\n"x.b"(\0%0) : (i1) -> ()\n\0'
    flag = "--allow-unregistered-dialect"
    printed = print_generic(parse_generic(text))
    assert "\0" not in printed
    assert run_opt("mlir-opt-22", printed, flag) == run_opt("mlir-opt-22", text, flag)


def test_reduce_opt_runs_without_lark():
    code = (
        "import atexit, sys, transforms.cli;"
        "atexit.register(lambda: print('lark' in sys.modules)); transforms.cli.main()"
    )
    text = """func.func @f(%m: memref<4xf32>, %i: index) -> f32 {
      %0 = affine.apply affine_map<(i) -> (i + 1)>(%i)
      %1 = affine.load %m[%0] : memref<4xf32>
      return %1 : f32
    }"""
    argv = [sys.executable, "-c", code, "--canonicalize"]
    done = subprocess.run(argv, input=text, capture_output=True, text=True, check=True)
    assert "affine.load" in done.stdout
    assert done.stdout.endswith("False\n")
