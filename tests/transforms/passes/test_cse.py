import pytest

from tests.support import ROOT
from tests.transforms.passes.running import operations, optimize, reference

PROGRAMS = {
    "dominance": """func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
        %sum = arith.addi %x, %y : i32
        cf.cond_br %c, ^left, ^right
    ^left:
        %l = arith.muli %x, %y : i32
        cf.br ^join(%l : i32)
    ^right:
        %r = arith.muli %x, %y : i32
        cf.br ^join(%r : i32)
    ^join(%v: i32):
        %again = arith.addi %x, %y : i32
        %product = arith.muli %x, %y : i32
        %a = arith.subi %again, %product : i32
        %b = arith.subi %a, %sum : i32
        return %b : i32
    }""",
    "memory": """func.func @f(%m: memref<i32>) -> (i32, i32, i32, memref<i32>, memref<i32>) {
        %first = memref.load %m[] : memref<i32>
        %same = memref.load %m[] : memref<i32>
        memref.store %same, %m[] : memref<i32>
        %other = memref.load %m[] : memref<i32>
        %a = memref.alloc() : memref<i32>
        %b = memref.alloc() : memref<i32>
        return %first, %same, %other, %a, %b : i32, i32, i32, memref<i32>, memref<i32>
    }""",
    "regions": (ROOT / "corpus/models/resnet.linalg.mlir").read_text(),
}


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_result_is_that_of_the_reference(name):
    expected = reference(PROGRAMS[name], "--cse")
    assert expected != reference(PROGRAMS[name])
    assert reference(optimize(PROGRAMS[name], "--cse")) == expected


def test_the_indices_of_nested_loops_differ():
    text = """func.func @f(%t: tensor<4xindex>) -> tensor<4xindex> {
        %outer = linalg.map outs(%t : tensor<4xindex>) (%a: index) {
            %i = linalg.index 0 : index
            %inner = linalg.map outs(%t : tensor<4xindex>) (%b: index) {
                %j = linalg.index 0 : index
                %difference = arith.subi %i, %j : index
                linalg.yield %difference : index
            }
            %element = tensor.extract %inner[%a] : tensor<4xindex>
            linalg.yield %element : index
        }
        return %outer : tensor<4xindex>
    }"""
    assert len(operations(optimize(text, "--cse"), "linalg.index")) == 2
