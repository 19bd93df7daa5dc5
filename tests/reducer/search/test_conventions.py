"""No candidate breaks what every instance in the input keeps to."""

import re

import pytest

from reducer.edit import Edit
from reducer.editing.apply import apply
from reducer.editing.conventions import Conventions
from reducer.editing.functions import functions
from reducer.editing.producers import FreeArguments
from reducer.editing.view import Context, View
from reducer.ir.parser import parse_generic
from tests.reducing import read, readable, search


def function(body, arguments=""):
    return f"func.func @f({arguments}) {{\n{body}\nreturn\n}}"


def reduced(text, is_interesting=lambda text: "x.bad" in text):
    return readable(search(read(text), is_interesting)[0].text)


def allows(module, edit_of):
    view = View(module, Context())
    edit = edit_of({op.name: op for op in view.operations})
    return Conventions(view).check.passes(view, View(apply(view, [edit]), Context()), [edit])


def segmented(name, operands, sizes):
    types = ", ".join(["f32"] * len(operands.split(",")))
    return f'"{name}"({operands}) <{{operandSegmentSizes = array<i32: {sizes}>}}> : ({types}) -> ()'


def test_an_operand_stays_if_every_instance_has_it():
    body = segmented("x.op", "%a, %a", "1, 1").replace(" : (", " {x.bad} : (")
    assert "i32: 1, 1>" in reduced(function(body, "%a: f32"))
    other = segmented("x.op", "%a", "1, 0")
    assert "i32: 1, 0>" in reduced(function(f"{body}\n{other}", "%a: f32"))


def test_a_property_stays_if_every_instance_has_it():
    body = '"x.op"() <{always = 1, sometimes = 2, flag}> {x.bad, y.extra = 3} : () -> ()\n'
    result = reduced(function(body + '"x.op"() <{always = 1, flag}> : () -> ()'))
    assert "<{always = 1 : i64}> {x.bad}" in result


def test_an_edit_may_know_better():
    module = read(function(segmented("x.op", "%a, %a", "1, 1"), "%a: f32"))
    for known in (False, True):
        edit = lambda ops, k=known: Edit(drop_operands={ops["x.op"]: [1]}, drops_optional=k)  # noqa: E731
        assert allows(module, edit) == known


def test_indices_go_only_with_the_rank():
    body = '"x.bad"(%m, %i, %i, %i) : (memref<2x3x4xf32>, index, index, index) -> ()'
    result = reduced(function(body, "%m: memref<2x3x4xf32>, %i: index"))
    assert "(memref<1xf32>, index) -> ()" in result


def test_equal_shapes_stay_equal_in_any_dialect():
    types = "tensor<64x32xf32>", "!x.buffer<64x32xf32>"
    body = f'"x.bad"(%a, %b) : ({", ".join(types)}) -> ()'
    module = read(function(body, f"%a: {types[0]}, %b: {types[1]}"))
    assert allows(module, lambda _: Edit(respell=lambda text: text.replace("64x", "1x")))
    assert not allows(
        module, lambda _: Edit(respell=lambda t: t.replace("tensor<64x", "tensor<1x"))
    )


def test_a_list_stays_as_long_as_the_rank():
    module = read(
        function(
            '"x.op"(%a) {tiles = array<i64: 2, 2>} : (tensor<4x4xf32>) -> ()', "%a: tensor<4x4xf32>"
        )
    )
    assert not allows(
        module, lambda ops: Edit(attributes={ops["x.op"]: {"tiles": "array<i64: 2>"}})
    )


@pytest.mark.parametrize(
    ("other", "expected"), [("tensor<i8>", "tensor<f32>"), ("memref<i8>", "tensor<1xf32>")]
)
def test_rank_zero_needs_a_precedent(other, expected):
    body = '"x.bad"(%a) : (tensor<4x4xf32>) -> ()'
    assert f"({expected})" in reduced(function(body, f"%a: tensor<4x4xf32>, %b: {other}"))


def test_an_operation_stays_in_its_kind_of_function():
    text = """
    llvm.func @callee() { "x.bad"() : () -> ()
      llvm.return }
    func.func @caller() { llvm.call @callee() : () -> ()
      return }"""
    result = reduced(text, lambda text: "x.bad" in text and "func.return" in text)
    assert re.search(r'llvm\.func @\w+\(\) { "x\.bad"', result)


def test_a_command_stays_in_the_operation_that_always_holds_it():
    body = '"x.buffer"() ({ "x.bad"() : () -> ()\n "x.done"() : () -> () }) : () -> ()'
    assert "x.buffer" in reduced(function(body))
    assert "x.buffer" not in reduced(function(body + '\n"x.bad"() : () -> ()'))


def test_no_cycle_loses_its_register():
    counter = parse_generic("""
    "builtin.module"() ({
      %one = "x.constant"() : () -> i8
      %state = "x.register"(%sum) : (i8) -> i8
      %more = "x.add"(%state, %one) : (i8, i8) -> i8
      %sum = "x.add"(%more, %one) : (i8, i8) -> i8
    }) : () -> ()""")

    def forwarded(name):
        return lambda ops: Edit(
            erase=[ops[name]], substitute={ops[name].results[0]: ops[name].operands[0]}
        )

    assert allows(counter, forwarded("x.add"))
    assert not allows(counter, forwarded("x.register"))


def test_a_trailing_operation_is_no_terminator_for_its_name():
    body = '"y.loop"() ({ "x.bad"() : () -> ()\n "x.send"() : () -> () }) : () -> ()'
    assert "x.send" not in reduced(body, lambda text: "x.bad" in text and "y.loop" in text)


def test_a_step_never_becomes_zero():
    body = """%0 = arith.constant 0 : i32
    %9 = arith.constant 9 : i32
    %2 = arith.constant 2 : i32
    "x.loop"(%0, %9, %2) {x.bad} : (i32, i32, i32) -> ()"""
    _, tested = search(read(function(body)), lambda text: "x.bad" in text and "= 0 : i32" in text)
    for text in tested:
        zeros = re.findall(r'(%\d+) = "arith.constant"\(\) <?{value = 0 ', text)
        assert not any(f"{zero}) {{x.bad}}" in text for zero in zeros)
    assert len(tested) > 3


def test_a_group_of_operands_shrinks_to_one_where_none_is_ever_empty():
    types = ", ".join(["f32"] * 5)
    body = f""""x.bad"(%a, %a, %a, %a, %a) <{{operandSegmentSizes = array<i32: 0, 5>}}> ({{
      "x.done"() : () -> ()
    }}) : ({types}) -> ()"""
    assert "array<i32: 0, 1>" in reduced(function(body, "%a: f32"))


def test_an_operation_that_every_cycle_happens_to_pass_through_may_go():
    module = parse_generic("""
    "builtin.module"() ({
      %one = "x.constant"() : () -> i8
      %next = "x.select"(%state, %one) : (i8, i8) -> i8
      %state = "x.register"(%next) : (i8) -> i8
      %other = "x.select"(%one, %one) : (i8, i8) -> i8
    }) : () -> ()""")

    def without_select(ops):
        (next_,), (state,) = ops["x.register"].operands, ops["x.register"].results
        select = next(op for op in module.operations[0].blocks[0].operations if next_ in op.results)
        return Edit(erase=(select,), substitute={next_: state})

    assert allows(module, without_select)


def test_a_dialects_file_says_which_properties_are_required():
    text = "memref.global @g : memref<1xf32> = dense<2.0>"
    assert "dense" not in reduced(text, lambda text: "memref.global" in text)


def test_a_mask_is_optional():
    body = """%m = arith.constant dense<true> : tensor<4xi1>
    "x.bad"(%a, %m, %a) : (tensor<4xf32>, tensor<4xi1>, tensor<4xf32>) -> ()"""
    assert "xi1>" not in reduced(function(body, "%a: tensor<4xf32>"))


@pytest.mark.parametrize(("sizes", "stays"), [("0, 0, 1", False), ("1, 0, 0", True)])
def test_a_clause_after_empty_ones_is_optional(sizes, stays):
    body = f"""
    "x.region"(%a) <{{operandSegmentSizes = array<i32: {sizes}>}}> ({{
      "x.bad"() : () -> ()
    }}) : (f32) -> ()"""
    result = reduced(function(body, "%a: f32"), lambda text: "x.bad" in text and "x.region" in text)
    assert ("f32" in result) == stays


def test_an_extent_stays_a_multiple_of_an_attribute():
    body = '"x.bad"(%a) <{width = 4 : i32}> : (tensor<6x32xf32>) -> ()'
    assert "tensor<32xf32>" in reduced(function(body, "%a: tensor<6x32xf32>"))


def test_a_global_keeps_the_type_that_its_users_expect():
    module = read(
        '"x.global"() {sym_name = "g", type = f32} : () -> ()\n'
        + function('%0 = "x.address"() {of = @g} : () -> !x.ref<f32>')
    )
    assert allows(module, lambda _: Edit(respell=lambda text: text.replace("f32", "i8")))
    assert not allows(module, lambda _: Edit(respell=lambda text: text.replace("<f32", "<i8")))


def test_a_step_is_compared_with_those_of_loops_of_its_rank():
    body = """%zero = arith.constant 0 : index
    %one = arith.constant 1 : index
    "x.loop"(%zero, %one, %one) : (index, index, index) -> ()
    "x.loop"(%zero, %zero, %zero, %one) : (index, index, index, index) -> ()"""
    view = View(read(function(body)), Context())
    nonzero = Conventions(view).nonzero
    assert [nonzero.include(loop, 2) for loop in view.instances["x.loop"]] == [True, False]


@pytest.mark.parametrize(("keyword", "stays"), [("inscan", True), ("task", False)])
def test_a_keyword_keeps_the_operation_that_it_names(keyword, stays):
    body = f"""
    "x.bad"() <{{mode = #x<{keyword}>}}> ({{
    ^bb0(%sum: f32):
      %0 = "x.declare"(%sum) : (f32) -> f32
      "x.scan"(%0) : (f32) -> ()
      "x.yield"() : () -> ()
    }}) : () -> ()"""
    result = reduced(function(body))
    assert ('"x.scan"(%arg0)' in result) == stays
    assert "x.declare" not in result


def test_an_operation_with_an_axis_makes_only_its_own_type():
    body = '%0 = "x.iota"() {axis = 1} : () -> !x.tile<4x4xi8>'
    producers = Conventions(View(read(function(body)), Context())).producers("func.func")
    nothing = FreeArguments(frozenset(), may_grow=False)
    assert producers.cheapest("!x.tile<4x4xi8>", nothing)
    assert not producers.cheapest("!x.tile<4xi8>", nothing)


def test_the_end_of_a_region_that_gives_results_is_never_deleted():
    body = """%0 = "x.bad"() ({
      "x.give"(%a) : (f32) -> ()
    }) : () -> f32"""
    result, _ = search(
        read(function(body, "%a: f32")), lambda text: "x.bad" in text, moves=("delete-ops",)
    )
    assert "x.give" in result.text


def test_a_last_stride_that_is_always_constant_stays_so():
    body = """%one = arith.constant 1 : i64
    "x.bad"(%p, %n, %one) : (!x.pointer, i64, i64) -> ()"""
    result = reduced(function(body, "%p: !x.pointer, %n: i64"))
    assert re.search(r'"x.bad"\(%arg0, %\w+, %c1_i64\)', result)


def test_a_placeholder_that_copies_such_an_operation_has_the_constant_too():
    body = """%one = arith.constant 1 : i64
    %first = "x.describe"(%p, %n, %one) : (!x.pointer, i64, i64) -> !x.descriptor
    %second = "x.pass"(%first) : (!x.descriptor) -> !x.descriptor
    "x.bad"(%second) : (!x.descriptor) -> ()"""
    result = reduced(function(body, "%p: !x.pointer, %n: i64"))
    assert re.search(r'"x.describe"\(%arg\d, %\w+, %c1_i64\)', result)


def test_values_keep_a_single_use_and_names_their_arguments_where_the_input_forks():
    stages = "".join(
        f'%f{n}:2 = "x.fork"(%v{n}) : (i32) -> (i32, i32)\n'
        f'%v{n + 1} = "x.{"bad" if n == 5 else "join"}"(%f{n}#0, %f{n}#1) : (i32, i32) -> i32\n'
        for n in range(9)
    )
    names = 'argNames = ["in"], resNames = ["out"]'
    text = f"func.func @f(%v0: i32) -> i32 attributes {{{names}}} {{\n{stages}return %v9 : i32\n}}"

    def fails(generic):
        view = View(parse_generic(generic), Context())
        (found,) = list(functions(view)) or [None]
        if not found or not found.has_body or "x.bad" not in generic:
            return False
        values = [*found.arguments, *(value for op in view.operations for value in op.results)]
        named = (found.op.get("argNames") or "").count('"') // 2 == len(found.arguments)
        return named and all(len(view.users.get(value, ())) == 1 for value in values)

    result = reduced(text, fails)
    assert re.findall(r'"x\.\w+"', result) == ['"x.bad"'] and "(%arg0, %arg1)" in result
