"""Operands of operations with regions go with their block arguments, entries and symbols."""

from tests.reducer.moves.editing import printed, read, valid_results
from tests.reducing import search

OPENMP = """
omp.private {type = private} @first : i32
omp.private {type = private} @second : i32
omp.declare_reduction @sum : i32 init {
^bb0(%a: i32):
  omp.yield(%a : i32)
} combiner {
^bb0(%a: i32, %b: i32):
  omp.yield(%a : i32)
}
func.func @f(%p: !llvm.ptr, %q: !llvm.ptr, %n: i32) {
  omp.parallel num_threads(%n : i32) private(@first %p -> %a : !llvm.ptr)
      reduction(@sum %q -> %b : !llvm.ptr) {
    omp.task depend(taskdependin -> %p : !llvm.ptr)
        private(@first %a -> %c, @second %b -> %d : !llvm.ptr, !llvm.ptr) {
      llvm.store %n, %d : i32, !llvm.ptr
      omp.terminator
    }
    omp.terminator
  }
  %m = omp.map.info var_ptr(%p : !llvm.ptr, i32) map_clauses(to) capture(ByRef) -> !llvm.ptr
  omp.target map_entries(%m -> %x, %m -> %y : !llvm.ptr, !llvm.ptr) {
    %v = llvm.load %y : !llvm.ptr -> i32
    omp.terminator
  }
  return
}"""


def reduced(is_interesting):
    result, _ = search(read("mlir-opt-22", OPENMP), is_interesting, moves=("clauses",))
    return " ".join(printed("mlir-opt-22", result.text).split())


def test_each_edit_alone_is_valid():
    assert len(valid_results("clauses", OPENMP)) >= 9


def test_all_clauses_go_with_their_symbols():
    result = reduced(lambda text: True)
    assert "omp.parallel { omp.task { llvm.store %arg2, %arg1" in result
    assert "@second" not in result and "omp.declare_reduction" not in result


def test_a_needed_entry_stays_with_its_own_symbol():
    result = reduced(lambda text: "@second" in text)
    assert "omp.task private(@second %arg1 -> %arg3 : !llvm.ptr)" in result
    assert "@first %" not in result


def test_a_linear_variable_goes_with_its_step():
    text = """func.func @f(%p: !llvm.ptr, %n: i32) {
      omp.wsloop linear(%p = %n : !llvm.ptr) {
        omp.loop_nest (%i) : i32 = (%n) to (%n) step (%n) { omp.yield }
      } {linear_var_types = [i32]}
      return
    }"""
    result, _ = search(read("mlir-opt-22", text), lambda text: True, moves=("clauses",))
    assert "omp.wsloop {" in printed("mlir-opt-22", result.text) and "linear" not in result.text


def test_an_operation_of_an_unknown_dialect_loses_its_unused_operand():
    text = """func.func @f(%a: !x.secret<i8>, %b: !x.secret<i1>) {
      "x.generic"(%a, %b) ({
      ^bb0(%c: i8, %d: i1):
        "x.bad"(%d) : (i1) -> ()
      }) {kinds = ["a", "b"]} : (!x.secret<i8>, !x.secret<i1>) -> ()
      return
    }"""
    assert any('{kinds = ["b"]} : (!x.secret<i1>)' in one for one in valid_results("clauses", text))


def test_an_isolated_region_keeps_one_capture_if_it_always_has_some():
    module = read("mlir-opt-22", OPENMP.replace("%v = llvm.load %y : !llvm.ptr -> i32", ""))
    result, _ = search(module, lambda text: True, moves=("clauses",))
    assert "map_entries(%0 -> %arg3 : !llvm.ptr)" in printed("mlir-opt-22", result.text)


def test_required_groups_of_operands_cost_nothing():
    text = """func.func @f(%n: index) {
      fir.do_loop %i = %n to %n step %n {}
      return }"""
    assert valid_results("clauses", text, "fir-opt") == []
