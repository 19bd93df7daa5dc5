"""Lists in attributes and types, and operands that a type counts."""

import pytest

from tests.reducer.moves.editing import read, valid_results
from tests.reducing import readable, search


@pytest.mark.parametrize(
    ("attribute", "expected"),
    [
        ("[" + '"x", ' * 700 + '"needle"' + ', "y"' * 300 + "]", '["needle"]'),
        ('{a = 1, b = ["x", "needle"], c}', '{b = ["needle"]}'),
        ('#x.options<mode = 1, names = ["needle", "x", "y"]>', 'mode = 1, names = ["needle"]>'),
    ],
    ids=["array", "dictionary", "dialect"],
)
def test_a_list_shrinks_to_the_entry_that_is_needed(attribute, expected):
    module = read("mlir-opt-22", f'"x.a"() {{big = {attribute}}} : () -> ()')
    result, tested = search(module, lambda text: "needle" in text, moves=("lists",))
    assert expected in readable(result.text) and len(tested) < 25


def test_a_list_that_is_needed_whole_costs_few_runs():
    module = read("mlir-opt-22", f'"x.a"() {{big = {list(range(64))}}} : () -> ()')
    assert len(search(module, lambda text: False, moves=("lists",))[1]) < 8


def test_lists_with_an_entry_for_each_axis_cost_nothing():
    text = """func.func @f(%t: tensor<2x3xf32>) {
      "x.a"(%t) {order = array<i64: 1, 0>, kinds = ["a", "b"]} : (tensor<2x3xf32>) -> ()
      return }"""
    assert valid_results("lists", text) == []


@pytest.mark.parametrize(
    ("compiler", "old", "new"),
    [
        ("mlir-opt-22", "tuple<i1, i8, f32>", "tuple<i1>"),
        ("mlir-opt-22", '!llvm.struct<"s", (i1, i8, f32)>', '!llvm.struct<"s", (i1)>'),
        ("fir-opt", "!fir.ref<!fir.type<t{a:i32,b:f32}>>", "!fir.ref<!fir.type<t{a:i32}>>"),
    ],
)
def test_a_record_loses_its_last_fields(compiler, old, new):
    text = f"func.func @f(%a: {old}) -> {old} {{ return %a : {old} }}"
    assert any(f"-> {new}" in result for result in valid_results("lists", text, compiler))


def test_a_field_that_an_operation_names_stays():
    record = "!fir.ref<!fir.type<t{a:i32,b:f32,c:i8}>>"
    text = f"""func.func @f(%a: {record}) {{
      %0 = hlfir.designate %a{{"b"}} : ({record}) -> !fir.ref<f32>
      return }}"""
    result, *others = valid_results("lists", text, "fir-opt")
    assert all("b:f32" in other for other in others)
    assert "t{b:f32}" in result


@pytest.mark.parametrize("kind", ["tensor", "vector"])
def test_operands_go_with_the_extents_that_count_them(kind):
    text = f"""func.func @f(%a: i32) -> {kind}<4x3xi32> {{
      %0 = {kind}.from_elements {", ".join(["%a"] * 12)} : {kind}<4x3xi32>
      return %0 : {kind}<4x3xi32> }}"""
    one, half = valid_results("elements", text)
    assert f"{kind}<2x3xi32>" in half and f"from_elements %arg0 : {kind}<1x1xi32>" in one


def test_a_variadic_call_and_its_callee_lose_the_same_inputs():
    text = """vm.module @m {
      vm.import private @g(%x: i32, %y: i64, %z: i32 ...)
      vm.func @f(%a: i32, %b: i64) {
        vm.call.variadic @g(%a, %b, [%a, %a]) : (i32, i64, i32 ...) -> ()
        vm.return
      }}"""
    first = valid_results("listed-operands", text, "iree-opt")[0]
    assert "@g(%y : i64, %z : i32 ...)" in first and ": (i64, i32 ...)" in first
