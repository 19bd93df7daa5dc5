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


def test_a_call_in_an_inner_module_means_that_module_s_function():
    text = """func.func @g() { return }
    func.func @f() {
        builtin.module {
            func.func private @g()
            func.func @h() { call @g() : () -> ()  return }
        }
        return
    }"""
    assert len(operations(optimize(text, "--inline"), "func.call")) == 1


def test_a_function_without_a_name_replaces_nothing():
    text = 'func.func @""() { %0 = ub.poison : i1  return }  "a.b"() : () -> ()'
    assert operations(optimize(text, "--allow-unregistered-dialect", "--inline"), "a.b")


def test_a_symbol_that_a_long_alias_names_stays():
    text = f"""#all = [{", ".join(["@named"] * 400)}]
    func.func private @named()
    func.func @main() attributes {{a.list = #all}} {{ return }}"""
    assert symbols(optimize(text, "--symbol-dce")) == symbols(reference(text, "--symbol-dce"))


def test_a_chain_of_functions_with_one_caller_and_several_blocks_keeps_its_result():
    links = [
        f"""func.func private @f{n}(%x: f32) -> f32 {{
            %a = call @shift(%x) : (f32) -> f32
            cf.br ^next(%a : f32)
        ^next(%b: f32):
            %c = call @{f"f{n + 1}" if n < 4 else "shift"}(%b) : (f32) -> f32
            %d = call @magnitude(%c) : (f32) -> f32
            %e = arith.addf %d, %a : f32
            return %e : f32
        }}"""
        for n in range(5)
    ]
    text = "\n".join([*links, CALLS.replace("%d = call @shift", "%d = call @f0")])
    inlined = optimize(text, "--inline")
    assert execute(inlined) == execute(text)
    assert symbols(inlined) == ["magnitude", "count_down", "main"]
