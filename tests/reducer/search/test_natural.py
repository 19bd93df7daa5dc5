"""Placeholders end up as the input would write them."""

import itertools
import re
import subprocess

import pytest

from interestingness import Function
from interestingness.run import Ending, Run
from reducer import Options, Session
from reducer.editing.apply import apply
from reducer.editing.conventions import Conventions
from reducer.editing.view import Context, View
from reducer.evaluate.budget import Budget
from reducer.ir.printer import operations_by_line
from reducer.moves.delete_ops import delete_ops
from reducer.options import Listener
from reducer.search import Candidate, Search, SearchOptions
from tests.reducing import UNREGISTERED, read, readable, search, verdicts_of


def chain(count, first="%0", type_="f32"):
    """Return operations that lead from `first` to `%last`."""
    names = [first, *(f"%t{number}" for number in range(count)), "%last"]
    return "\n".join(
        f"{new} = arith.addf {old}, {old} : {type_}" for old, new in itertools.pairwise(names)
    )


def reduced(text, is_interesting=lambda text: "x.bad" in text, **options):
    return readable(search(read(text), is_interesting, **options)[0].text)


def verifies(text):
    return (
        subprocess.run(
            ["mlir-opt-22", UNREGISTERED], input=text.encode(), capture_output=True
        ).returncode
        == 0
    )


def program(arguments=""):
    return f"""func.func @f({arguments}) {{
      %i = arith.constant 3 : index
      %m = memref.alloc() : memref<8xf32>
      %v = memref.subview %m[0] [8] [1] : memref<8xf32> to memref<8xf32>
      %0 = memref.load %v[%i] : memref<8xf32>
      {chain(30)}
      "x.bad"(%last, %v) : (f32, memref<8xf32>) -> ()
      return
    }}"""


def test_a_function_that_takes_nothing_gains_no_argument():
    result = reduced(program())
    assert "@f()" in result or "@a()" in result
    assert "arith.constant 1.0" in result and "memref.alloc() : memref<1xf32>" in result
    assert "addf" not in result and "subview" not in result


def test_only_values_like_the_inputs_arguments_become_arguments():
    result = reduced(program("%other: memref<2x2xi8>"))
    assert "(%arg0: memref<1xf32>)" in result and "arith.constant 1.0" in result


def test_each_kind_of_function_has_its_own_arguments():
    kernel = "gpu.module @m { gpu.func @k(%a: f32, %b: memref<8xf32>) kernel { gpu.return } }"
    assert "%arg0" not in reduced(program() + kernel)


def test_a_called_function_gets_no_cast():
    caller = "func.func @g() { call @f() {x.call} : () -> ()\n return }"
    result = reduced(program() + caller, lambda text: "x.bad" in text and "x.call" in text)
    assert "cast" not in result and "addf" not in result


def test_a_value_of_an_unknown_type_comes_from_its_cheapest_producer():
    steps = "\n".join(f'%{n + 1} = "x.step"(%{n}) : (!x.t) -> !x.t' for n in range(20))
    result = reduced(f"""func.func @f(%n: i32) {{
      %p = "x.open"(%n) : (i32) -> !x.file
      %0 = "x.read"(%p, %n) : (!x.file, i32) -> !x.t
      %cheap = "x.make"(%n) : (i32) -> !x.t
      {steps}
      "x.bad"(%20) : (!x.t) -> ()
      return
    }}""")
    assert '{ %0 = "x.make"(%arg0) : (i32) -> !x.t "x.bad"(%0)' in result


def test_a_global_comes_with_the_operation_that_reads_it():
    steps = "\n".join(
        f'%{n + 1} = "x.step"(%{n}) : (memref<2xi8>) -> memref<2xi8>' for n in range(20)
    )
    result = reduced(f"""memref.global @g : memref<2xi8>
    func.func @f() {{
      %0 = memref.get_global @g : memref<2xi8>
      {steps}
      "x.bad"(%20) : (memref<2xi8>) -> ()
      return
    }}""")
    assert result.count("memref.global") == 1 and "x.step" not in result


def test_a_step_does_not_become_zero():
    result = reduced("""func.func @f() {
      %0 = arith.constant 0 : index
      %9 = arith.constant 9 : index
      %2 = arith.constant 2 : index
      scf.for %i = %0 to %9 step %2 { "x.bad"() : () -> () } {x.loop}
      return
    }""", lambda text: "x.bad" in text and "x.loop" in text)  # fmt: skip
    assert "step %c1" in result and result.count("arith.constant") == 1


def test_a_failure_that_constants_hide_gets_a_value_that_cannot_be_folded():
    result = reduced(
        program(), lambda text: "x.bad" in text and "e+00 : f32" not in text and "1.0 :" not in text
    )
    assert "memref.load" in result and "addf" not in result and "%arg0" not in result


def needs_view_or_argument(text):
    """The real bug needs the view. An argument in its place fails with the same message."""
    return "x.bad" in text and ("subview" in text or "memref<8xf32>) -> (), sym_name" in text)


@pytest.mark.parametrize("jobs", [1, 4])
def test_the_search_goes_back_if_an_argument_was_the_cause(jobs):
    result, tested = search(read(program()), needs_view_or_argument, jobs=jobs)
    assert any("subview" not in text and needs_view_or_argument(text) for text in tested)
    assert "subview" in result.text and "%arg0" not in readable(result.text)
    assert result.operations <= 7


def cut_short(is_interesting, steps):
    taken = []
    with verdicts_of(is_interesting) as verdicts:
        running = Search(
            read(program()),
            verdicts,
            SearchOptions(),
            on_step=taken.append,
            should_stop=lambda: len(taken) >= steps,
        )
        running.run()
        return running.end_naturally().text


@pytest.mark.parametrize("steps", range(1, 8))
def test_a_search_that_is_cut_short_ends_natural(steps):
    result = readable(cut_short(lambda text: "x.bad" in text, steps))
    assert "x.bad" in result and "%arg0" not in result and "cast" not in result


@pytest.mark.parametrize("steps", range(1, 12))
def test_a_search_that_is_cut_short_goes_back_if_an_argument_was_the_cause(steps):
    tested = []

    def is_interesting(text):
        tested.append(text)
        return needs_view_or_argument(text)

    result = cut_short(is_interesting, steps)
    assert "subview" in result and "%arg0" not in readable(result) and len(tested) <= steps + 4


def test_going_back_restores_the_inputs_producers_and_no_more():
    """A resumed search knows no version between the input and its own start."""
    original = read(program())
    with verdicts_of(needs_view_or_argument) as verdicts:
        start = Search(original, verdicts, SearchOptions(materialize="argument")).run()
        assert "subview" not in start.text
        sizes = []
        result = Search(
            start.module,
            verdicts,
            SearchOptions(),
            original=original,
            on_improved=lambda candidate: sizes.append(candidate.operations),
        ).run()
    assert "subview" in result.text and max(sizes) <= 12


def test_a_result_has_no_more_tokens_than_its_input():
    """An argument saves an operation, but its type is written once more."""
    long = f"!x.t<{', '.join(map(str, range(100)))}>"
    module = read(f"""func.func @f(%a: !x.t<0>) {{
      %0 = "x.make"() : () -> {long}
      "x.bad"(%0) : ({long}) -> ()
      return
    }}""")
    result, _ = search(module, lambda text: f": ({long}) -> ()\n" in text and "x.bad" in text)
    assert result.score[2] <= Candidate(module).score[2]


def test_a_resumed_search_takes_its_conventions_from_the_input():
    saved = read("""func.func @f(%a: f32, %m: memref<8xf32>) {
      "x.bad"(%a, %m) : (f32, memref<8xf32>) -> ()
      return
    }""")
    with verdicts_of(lambda text: "x.bad" in text) as verdicts:
        result = Search(saved, verdicts, SearchOptions(), original=read(program())).run()
    assert "%arg0" not in readable(result.text)
    added = [
        op.name
        for line, op in operations_by_line(result.module).items()
        if result.is_placeholder_at(line)
    ]
    assert sorted(added) == ["arith.constant", "memref.alloc"]


def test_the_old_forms_are_there_for_those_who_name_them():
    assert "(%arg0: f32, %arg1: memref<1xf32>)" in reduced(program(), materialize="argument")
    result = reduced(program(), moves=("delete-ops", "arguments", "unwrap-function"))
    assert "func.func" not in result and "unrealized_conversion_cast" in result


def test_one_constant_serves_for_a_number_that_is_only_stored():
    text = """func.func @f(%m: memref<8xf32>) {
      %x = arith.constant 2.0 : f32
      %i = arith.constant 3 : index
      memref.store %x, %m[%i] : memref<8xf32>
      return
    }"""
    result = reduced(text, lambda text: "memref.store" in text)
    assert "memref.store %c0, %arg0[%c0] : memref<1xindex>" in result


def test_a_vector_of_one_element_becomes_a_scalar():
    text = """func.func @f() {
      %v = arith.constant dense<2.0> : vector<4xf32>
      %w = arith.addf %v, %v : vector<4xf32>
      return
    }"""
    assert "arith.addf %cst, %cst : f32" in reduced(text, lambda text: "addf" in text)


def test_the_operation_that_the_error_names_is_deleted_only_once():
    output = "f.mlir: error: 'x.bad' op is wrong"
    _, tested = search(read(program()), lambda text: "x.bad" in text, first_output=output)
    assert sum("x.bad" not in text for text in tested) == 1


def test_a_kernel_stores_the_value_that_must_stay_alive():
    steps = "\n".join(f'%{n + 2} = "k.step"(%{n + 1}) : (f16) -> f16' for n in range(20))
    module = read(f""""k.func"() <{{function_type = (!k.ptr, f32) -> (), sym_name = "f"}}> ({{
    ^bb0(%p: !k.ptr, %x: f32):
      %0 = "k.bad"(%x) : (f32) -> f32
      %1 = "k.narrow"(%0) : (f32) -> f16
      {steps}
      "k.store"(%p, %21) : (!k.ptr, f16) -> ()
      "k.return"() : () -> ()
    }}) : () -> ()""")

    def is_alive(text):
        bad = re.search(r'(%\d+) = "k.bad"', text)
        narrow = bad and re.search(rf'(%\d+) = "k.narrow"\({bad[1]}\)', text)
        is_returned = bad and re.search(rf'"k.return"\(.*{bad[1]}\b', text)
        return is_returned or (narrow and ("k.store" in text or '"k.return"(%' in text))

    result, _ = search(module, is_alive)
    assert "k.store" in result.text and "k.step" not in result.text
    assert '"k.return"()' in result.text


def test_a_conversion_goes_where_the_input_does_without_it():
    text = """func.func @f(%p: !x.pointer) {
      %b = "x.box"(%p) : (!x.pointer) -> !x.box
      "x.use"(%b) {x.bad} : (!x.box) -> ()
      OTHER
      return
    }"""
    assert "x.box" in reduced(text.replace("OTHER", ""))
    assert "x.box" not in reduced(text.replace("OTHER", '"x.use"(%p) : (!x.pointer) -> ()'))


def test_a_regions_own_argument_serves_for_a_constant():
    region = '"y.each"() ({ ^bb0(%x: i8): "x.bad"(%c) {NAME} : (i8) -> () }) : () -> ()'
    regions = "\n".join(region.replace("NAME", name) for name in ("x.first", "x.second"))
    text = f"func.func @f() {{ %c = arith.constant 5 : i8\n{regions}\nreturn }}"
    result = reduced(text, lambda t: t.count("y.each") == 2 and "x.first" in t and "x.second" in t)
    assert "constant" not in result


def test_an_offloaded_region_gets_its_values_through_its_clauses():
    array, element = "memref<4xf32>", "memref<f32>"
    result = reduced(
        f"""func.func @f(%a: {array}) {{
      %unrelated = memref.alloca() : {element}
      %m = omp.map.info var_ptr(%a : {array}, f32) map_clauses(to) capture(ByRef) -> {array}
      omp.target map_entries(%m -> %inner : {array}) {{
        %e = "x.element"(%inner) : ({array}) -> {element}
        "x.bad"(%e) : ({element}) -> ()
        omp.terminator
      }}
      return
    }}""",
        lambda text: "x.bad" in text and "omp.target" in text and verifies(text),
    )
    assert "var_ptr(%arg0 : memref<f32>" in result and '{ "x.bad"(%arg1)' in result


def test_a_size_is_neither_zero_nor_the_index_of_an_access():
    text = """func.func @f(%a: memref<?xf32>) {
      %0 = arith.constant 0 : index
      %n = memref.dim %a, %0 : memref<?xf32>
      %m = memref.alloc(%n) : memref<?xf32>
      %x = memref.load %m[%0] : memref<?xf32>
      return
    }"""
    needed = "memref.load", ": (index) -> memref<?"
    result = reduced(text, lambda t: all(part in t for part in needed) and "(%arg0, " not in t)
    assert "memref.alloc(%c1)" in result and "%alloc[%c0]" in result


def test_a_shape_is_not_zero_even_if_the_input_has_an_empty_one():
    text = """func.func @f() {
      %0 = arith.constant 0 : index
      %empty = "x.shape"(%0) : (index) -> !x.shape
      %n = "x.length"(%0) : (index) -> index
      %s = "x.shape"(%n) {x.bad} : (index) -> !x.shape
      return
    }"""
    assert '"x.shape"(%c1)' in reduced(text)


@pytest.mark.parametrize(("element", "stays"), [("f32", True), ("i64", False)])
def test_a_constant_list_of_integers_beside_other_data_stays(element, stays):
    data = f"tensor<2x{element}>"
    result = reduced(f"""func.func @f(%a: {data}, %b: tensor<2xi64>) {{
      %shape = arith.constant dense<[3, 4]> : tensor<2xi64>
      %r = "x.bad"(%a, %shape) : ({data}, tensor<2xi64>) -> {data}
      return
    }}""")
    assert ("arith.constant" in result) == stays


@pytest.mark.parametrize("needed", ["library_sum", "func.call"])
def test_a_declaration_keeps_its_signature_as_long_as_its_name(needed):
    text = """func.func private @library_sum(f32) -> f32
    func.func @f(%a: f32) {
      %r = call @library_sum(%a) : (f32) -> f32
      return
    }"""
    result = reduced(text, lambda text: needed in text and "func.call" in text)
    assert ("(f32) -> f32" in result) == (needed == "library_sum")


def test_a_named_operations_operands_get_one_element_type():
    text = """func.func @f(%a: tensor<1x1xi8>, %b: tensor<1x1xf32>) {
      %r = linalg.matmul ins(%a, %b : tensor<1x1xi8>, tensor<1x1xf32>)
        outs(%b : tensor<1x1xf32>) -> tensor<1x1xf32>
      return
    }"""
    result = reduced(text, lambda text: "linalg.matmul" in text and verifies(text))
    assert "ins(%arg0, %arg0" in result


def test_a_while_loop_keeps_its_start_value_and_loses_its_result():
    text = """func.func @f(%a: i8, %c: i1) {
      %r = scf.while (%i = %a) : (i8) -> i8 {
        scf.condition(%c) %i : i8
      } do {
      ^bb0(%j: i8):
        scf.yield %a : i8
      }
      return
    }"""
    result = reduced(text, lambda text: re.search(r'"scf.while"\(%', text) and verifies(text))
    assert ": (i8) -> ()" in result


def test_a_view_shrinks_with_its_offsets_and_strides():
    text = """func.func @f(%a: memref<21x21xf32>) {
      %v = memref.subview %a[2, 2] [1, 3] [1, 2]
        : memref<21x21xf32> to memref<1x3xf32, strided<[21, 2], offset: 44>>
      return
    }"""
    result = reduced(text, lambda text: "memref.subview" in text and verifies(text))
    assert "subview %arg0[0" in result and "21" not in result and "strided" not in result


def test_a_deletion_is_also_tried_without_returning_an_internal_value():
    module = read("""func.func @f(%a: i8) {
      %shape = "x.shape"() : () -> !x.shape
      %unused = "x.declare"(%shape) : (!x.shape) -> i8
      "x.bad"() : () -> ()
      return
    }""")
    conventions = Conventions(View(module, Context()))
    view = View(module, Context(conventions=conventions, natural=True))
    edits = [edit for edit in delete_ops(view) if edit.subject.name == "x.declare"]
    functions = [apply(view, [edit]).operations[0].blocks[0].operations[0] for edit in edits]
    assert [op.get("function_type") for op in functions] == ["(i8) -> !x.shape", "(i8) -> ()"]


def test_a_body_that_leaves_its_loop_reads_its_element():
    text = """func.func @f() {
      %t = tensor.empty() : tensor<i32>
      %r = linalg.generic {indexing_maps = [affine_map<() -> ()>], iterator_types = []}
          outs(%t : tensor<i32>) {
      ^bb0(%x: i32):
        %y = arith.remsi %x, %x : i32
        linalg.yield %y : i32
      } -> tensor<i32>
      %u = tensor.empty() : tensor<i1>
      %e = tensor.extract %u[] : tensor<i1>
      return
    }"""
    result = reduced(text, lambda text: "remsi" in text and "arith.constant" not in text)
    assert "tensor.extract" in result and "linalg" not in result


class Cancellable(Function):
    def run(self, candidate, limits=None, cancel=None):
        if cancel and cancel.is_set():
            return Run(1, ending=Ending.CANCELLED)
        return super().run(candidate)


@pytest.mark.parametrize("event", ["interrupt", "late", "unlucky"])
def test_the_result_is_natural_whatever_happens_on_the_way(event, monkeypatch):
    """Each event strikes once, after a candidate with an argument has been accepted."""
    accepted, struck = [], []
    monkeypatch.setattr(Budget, "is_late", lambda _: event == "late" and bool(struck))

    def has_argument(text):
        return "^bb0" in text or "%arg0" in text

    def test(text):
        if event != "unlucky" or has_argument(text) or not any(map(has_argument, accepted)):
            return "x.bad" in text
        struck.extend([text] * ("x.bad" in text))
        return len(struck) > 1 and "x.bad" in text

    def on_improved(text):
        accepted.append(text)
        if event != "unlucky" and has_argument(text) and not struck:
            struck.append(text)
            if event == "interrupt":
                raise KeyboardInterrupt

    options = Options(opt=f"mlir-opt-22 {UNREGISTERED}", jobs=1)
    listener = Listener(on_improved=on_improved)
    with Session(program().encode(), Cancellable(test), options, listener) as session:
        try:
            result = session.reduce()
        except KeyboardInterrupt:
            result = session.best_so_far()
    assert struck and not has_argument(result.text) and result.text.count("addf") < 31
    assert event != "unlucky" or struck[1] == struck[0]


def test_a_range_is_not_copied_to_another_shape():
    text = """func.func @f() {
      %r = "x.range"() {end = 8 : i32} : () -> tensor<8xi32>
      %b = "x.broadcast"(%r) : (tensor<8xi32>) -> tensor<4x8xi32>
      "x.bad"(%b) : (tensor<4x8xi32>) -> ()
      return
    }"""
    _, tested = search(
        read(text), lambda t: "x.bad" in t and "constant" not in t and "^bb" not in t
    )
    assert not any(re.search(r'"x.range".*tensor<4x8', one) for one in tested)
