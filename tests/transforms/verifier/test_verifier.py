import random
import subprocess

import pytest

from tests.support import tool
from tests.transforms.texts import GENERIC, SAMPLES, mutated
from transforms.verifier import VerifyError, read_verified

ARGUMENTS = "%n: i32, %x: f32, %i: index, %c: i1, %t: tensor<4x6xf32>, %m: memref<4xf32>"
GENERIC_OF = """linalg.generic {{indexing_maps = [affine_map<(i, j) -> ({})>,
  affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}}
  ins(%t : tensor<4x6xf32>) outs(%t : tensor<4x6xf32>) {{
  ^bb0(%a: f32, %b: f32):
    {}
  }} -> tensor<4x6xf32>"""

FAULTS = {
    "%0 = arith.addi %1, %n : i32\n%1 = arith.addi %n, %n : i32": "does not dominate",
    "cf.cond_br %c, ^a, ^b\n^a: %0 = ub.poison : i8\ncf.br ^b\n^b: %1 = math.absi %0 : i8": (
        "operand #0 does not dominate"
    ),
    '%0 = "a.b"() ({ "a.c"(%0) : (i1) -> () }) : () -> i1': "does not dominate",
    "func.func @g() -> i32 { return %n : i32 }": "does not dominate",
    "return": "must be the last operation",
    "%0 = ub.poison : i8\n^next:": "no terminator",
    "return %n : i32\n^next:": "expects operands of types ()",
    "scf.yield\n^next:": "expects parent op",
    "cf.br ^next(%n : i32)\n^next(%y: f32):": "expects branch operands of types (f32)",
    "call @missing() : () -> ()": "does not reference a valid function",
    "call @f() : () -> ()": "expects operands of types (i32",
    "%0 = memref.get_global @f : memref<f32>": "valid global",
    "builtin.module { func.func private @g()\nfunc.func private @g() }": "redefinition of symbol",
    "builtin.module { func.func @g() }": "public visibility",
    "%0 = arith.addf %n, %n : i32": "must be floating-point-like",
    '%0 = "arith.addi"(%n, %i) : (i32, index) -> i32': "must be 'i32', but got 'index'",
    '%0 = "arith.addi"(%n) : (i32) -> i32': "incorrect number of operands",
    '%0 = "arith.cmpi"(%n, %n) : (i32, i32) -> i1': "requires attribute 'predicate'",
    '%0 = "arith.constant"() <{value = 1 : i8}> : () -> i32': "one type",
    "%0 = arith.extsi %n : i32 to i8": "cast incompatible",
    "%0 = scf.if %c -> i32 { scf.yield %n : i32 }": "region #1",
    "%0 = scf.for %k = %i to %i step %i iter_args(%a = %n) -> i32 { scf.yield %x : f32 }": (
        "expects yielded values of types (i32)"
    ),
    "%0 = memref.load %m[%i, %i] : memref<4xf32>": "expects 1 indices",
    "%0 = tensor.empty() : tensor<?xf32>": "expects 1 dynamic sizes",
    "%0 = tensor.cast %t : tensor<4x6xf32> to tensor<?x5xf32>": "incompatible",
    "%0 = tensor.collapse_shape %t [[0, 1]] : tensor<4x6xf32> into tensor<10xf32>": "regroup",
    "%0 = tensor.extract_slice %t[3, 0] [2, 6] [1, 1] : tensor<4x6xf32> to tensor<2x6xf32>": (
        "out of bounds"
    ),
    "%0 = linalg.transpose ins(%t : tensor<4x6xf32>) outs(%t : tensor<4x6xf32>) "
    "permutation = [1, 0]": "extents",
    "%0 = linalg.pack %t inner_dims_pos = [] inner_tiles = [2] into %t "
    ": tensor<4x6xf32> -> tensor<4x6xf32>": "a tile for each",
    GENERIC_OF.format("j, i", "linalg.yield %a : f32"): "has extents",
    GENERIC_OF.format("i + 1, j", "linalg.yield %a : f32"): "reads outside",
    GENERIC_OF.format("i", "linalg.yield %a : f32"): "indexing map #0",
    GENERIC_OF.format("i, j", "linalg.yield %n : i32"): "yielded values",
    GENERIC_OF.format("i, j", "linalg.index 2 : index linalg.yield %a : f32"): "below 2",
}


def in_function(body):
    return f"func.func @f({ARGUMENTS}) {{\n{body}\n  return\n}}"


def mlir_opt_accepts(text):
    done = subprocess.run([tool("mlir-opt-22"), *GENERIC], input=text.encode(), capture_output=True)
    return done.returncode == 0


@pytest.mark.parametrize(("body", "message"), FAULTS.items(), ids=range(len(FAULTS)))
def test_faults_that_mlir_opt_finds_too(body, message):
    with pytest.raises(VerifyError) as caught:
        read_verified(in_function(body))
    assert message in str(caught.value)
    assert not mlir_opt_accepts(in_function(body))


@pytest.mark.parametrize(
    "body",
    [
        '"a.graph"() ({ %0 = "a.b"(%1) : (i1) -> i1  %1 = "a.b"(%0) : (i1) -> i1 }) : () -> ()',
        "return\n^unreachable: %0 = arith.addi %0, %n : i32",
        '"a.jump"()[^next] : () -> ()\n^next:',
    ],
)
def test_oddities_that_are_valid(body):
    read_verified(in_function(body))
    assert mlir_opt_accepts(in_function(body))


@pytest.mark.slow
def test_what_we_refuse_of_damaged_files_mlir_opt_refuses_too():
    rng, refused = random.Random(0), []
    texts = [sample.read_text() for sample in SAMPLES]
    while len(refused) < 40:
        text = mutated(rng.choice(texts), rng)
        try:
            read_verified(text)
        except ValueError as error:
            refused += [text] if isinstance(error, VerifyError) else []
    assert not any(map(mlir_opt_accepts, refused))
