"""Names and strings that the failure does not need leave the result."""

import pytest

from tests.reducer.moves.editing import printed, read, valid_results
from tests.reducing import search

MOVES = ("names", "strings")
LLVM = r"""
module attributes {llvm.target_triple = "aarch64-apple-darwin", llvm.ident = "falcon cc 1.0"} {
  llvm.mlir.global private constant @falcon_text("falcon\0A\00") : !llvm.array<8 x i8>
  memref.global "private" @falcon_weights : memref<1xi32> = dense_resource<falcon_blob>
  llvm.func @main(%a: !llvm.struct<"class.Falcon Wing", (i32)>, %c: i1)
      attributes {target_cpu = "apple-m1"} {
    %0 = llvm.mlir.addressof @falcon_text : !llvm.ptr
    cf.assert %c, "risk exceeded in /data/falcon/model.py"
    llvm.return
  }
}
{-# dialect_resources: {builtin: {falcon_blob: "0x0400000001000000"}} #-}
"""
RECORD = "!fir.type<_QMfalconTwing{falcon_span:f32,next:!fir.ptr<!fir.type<_QMfalconTwing>>}>"
FIR = f"""
fir.global linkonce_odr @_QMfalconE.n.wing constant : !fir.char<1,6> {{
  %0 = fir.string_lit "falcon"(6) : !fir.char<1,6>
  fir.has_value %0 : !fir.char<1,6>
}}
func.func @_QMfalconPfly(%a: !fir.ref<{RECORD}> {{fir.bindc_name = "falcon_a"}}) {{
  %0:2 = hlfir.declare %a {{uniq_name = "_QMfalconFflyEa"}}
    : (!fir.ref<{RECORD}>) -> (!fir.ref<{RECORD}>, !fir.ref<{RECORD}>)
  %1 = hlfir.designate %0#0{{"falcon_span"}} : (!fir.ref<{RECORD}>) -> !fir.ref<f32>
  return
}}"""


def reduced(compiler, text, is_interesting=lambda text: True, *flags):
    result, tested = search(read(compiler, text, *flags), is_interesting, moves=MOVES)
    return printed(compiler, result.text, *flags), len(tested)


@pytest.mark.parametrize(("compiler", "text"), [("mlir-opt-22", LLVM), ("fir-opt", FIR)])
def test_every_name_goes_in_two_runs_at_most(compiler, text):
    result, runs = reduced(compiler, text)
    assert "falcon" not in result.lower() and "_Q" not in result
    assert runs <= 2


@pytest.mark.parametrize("move", MOVES)
@pytest.mark.parametrize(("compiler", "text"), [("mlir-opt-22", LLVM), ("fir-opt", FIR)])
def test_each_edit_alone_is_valid(move, compiler, text):
    assert valid_results(move, text, compiler)


def test_the_target_the_entry_point_and_keywords_stay():
    result, _ = reduced("mlir-opt-22", LLVM)
    for kept in ('"aarch64-apple-darwin"', '"apple-m1"', "@main", '"private"', '"       \\00"'):
        assert kept in result
    assert "linkonce_odr" in reduced("fir-opt", FIR)[0]


def test_the_triple_is_not_dropped_with_other_attributes():
    result, _ = search(read("mlir-opt-22", LLVM), lambda text: True, moves=("attributes",))
    assert "aarch64-apple-darwin" in result.text and "llvm.ident" not in result.text


def test_a_name_that_the_failure_needs_stays_alone():
    result, _ = reduced("mlir-opt-22", LLVM, lambda text: "@falcon_text" in text)
    assert result.lower().count("falcon") == result.count("@falcon_text") == 2


def test_a_mangled_name_that_must_stay_mangled_loses_its_words():
    result, _ = reduced("fir-opt", FIR, lambda text: "type<_QM" in text)
    assert "!fir.type<_QMaTb{" in result and "falcon" not in result


def test_locations_that_the_failure_needs_lose_their_paths():
    text = 'func.func private @f() loc("falcon_layer"("/data/falcon/model.py":1:2))'
    result, _ = reduced("mlir-opt-22", text, lambda text: True, "--mlir-print-debuginfo")
    assert ":1:2" in result and "falcon" not in result


def test_keywords_in_types_are_no_names():
    text = """"x.a"() : () -> (!quant.uniform<i8:f32, 1.0>, !x.tensor<readonly:tensor<f32>>,
        !x.ref<memref<2xf32, strided<[1], offset: 4>>>)"""
    assert valid_results("names", text) == []


def test_operations_flags_and_keys_are_no_names():
    text = """"x.a"() {flags = "ReadOnly|Indirect", units = {"a key"}, with = "memref.copy"}
        : () -> !transform.op<"scf.for">"""
    assert valid_results("names", text) == []


def test_thousands_of_names_take_one_run():
    text = "".join(f"func.func private @falcon_{n}()\n" for n in range(2000))
    result, runs = reduced("mlir-opt-22", text)
    assert "falcon" not in result and runs == 1
