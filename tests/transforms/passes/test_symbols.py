"""`--inline` and `--symbol-dce`."""

import pytest

from tests.transforms.passes.running import execute, operations, optimize, reference

CALLS = """
func.func private @magnitude(%x: f32) -> f32 {
    %zero = arith.constant 0.0 : f32
    %negative = arith.cmpf olt, %x, %zero : f32
    cf.cond_br %negative, ^flip, ^keep
^flip:
    %flipped = arith.negf %x : f32
    return %flipped : f32
^keep:
    return %x : f32
}
func.func private @shift(%x: f32) -> f32 {
    %five = arith.constant 5.0 : f32
    %r = arith.subf %x, %five : f32
    return %r : f32
}
func.func private @count_down(%x: f32) -> f32 {
    %zero = arith.constant 0.0 : f32
    %more = arith.cmpf ogt, %x, %zero : f32
    %r = scf.if %more -> f32 {
        %less = func.call @shift(%x) : (f32) -> f32
        %size = func.call @magnitude(%less) : (f32) -> f32
        %rest = func.call @count_down(%less) : (f32) -> f32
        %sum = arith.addf %size, %rest : f32
        scf.yield %sum : f32
    } else {
        scf.yield %x : f32
    }
    return %r : f32
}
func.func @main() -> f32 {
    %start = arith.constant -18.0 : f32
    %a = call @magnitude(%start) : (f32) -> f32
    %b = call @count_down(%a) : (f32) -> f32
    %c = call @magnitude(%b) : (f32) -> f32
    %d = call @shift(%c) : (f32) -> f32
    return %d : f32
}"""


def symbols(text):
    return [op.get("sym_name").strip('"') for op in operations(text) if op.get("sym_name")]


def test_inlining_keeps_the_result_through_branches_and_recursion():
    inlined = optimize(CALLS, "--inline")
    assert execute(inlined) == execute(CALLS) == ["1.900000e+01"]
    assert symbols(inlined) == ["magnitude", "count_down", "main"]
    (main,) = [op for op in operations(inlined, "func.func") if op.get("sym_name") == '"main"']
    assert not [op for block in main.blocks for op in block.operations if op.name == "func.call"]


def test_no_inline_is_obeyed():
    text = CALLS.replace("@shift(%x: f32) -> f32", "@shift(%x: f32) -> f32 attributes {no_inline}")
    assert "shift" in symbols(optimize(text, "--inline"))


def test_dead_symbols_are_those_of_the_reference():
    text = """
    memref.global "private" @table : memref<i32> = dense<1>
    memref.global "private" @"unused table" : memref<i32> = dense<1>
    func.func private @ping() { call @pong() : () -> ()  return }
    func.func private @pong() { call @ping() : () -> ()  return }
    func.func nested @inward()
    func.func private @in_a_string()
    func.func private @"in an attribute"()
    func.func private @reader() { %t = memref.get_global @table : memref<i32>  return }
    func.func @main() attributes {a.note = "@in_a_string", a.list = [@"in an attribute", @m::@f]} {
        call @reader() : () -> ()
        return
    }
    module @m {
        func.func private @f()
        func.func private @reader()
        func.func nested @g()
    }"""
    expected = ["table", "in an attribute", "reader", "main", "m", "f"]
    assert symbols(optimize(text, "--symbol-dce")) == symbols(reference(text, "--symbol-dce"))
    assert symbols(optimize(text, "--symbol-dce")) == expected


@pytest.mark.parametrize("name", ["inline", "symbol-dce"])
def test_a_function_is_no_symbol_table(name):
    with pytest.raises(AssertionError, match="needs a symbol table"):
        optimize(CALLS, f"--pass-pipeline=builtin.module(func.func({name}))")
