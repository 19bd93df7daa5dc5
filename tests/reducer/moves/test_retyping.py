"""A conversion goes, and only the values on one side of it change their type."""

from tests.reducer.moves.editing import valid_results

NARROWED = """func.func @f(%x: f64, %m: memref<f32>, %other: f32) -> f32 {
  %0 = arith.truncf %x : f64 to f32
  memref.store %0, %m[] : memref<f32>
  return %other : f32
}"""


def test_either_side_takes_the_type_of_the_other():
    users, producers = valid_results("conversions", NARROWED)
    assert "(%arg0: f64, %arg1: memref<f64>, %arg2: f32) -> f32" in users
    assert "(%arg0: f32, %arg1: memref<f32>, %arg2: f32) -> f32" in producers


def test_constants_loops_and_callees_follow():
    text = """func.func private @g(tensor<4xi8>)
    func.func @f(%x: tensor<4xi64>, %n: index) {
      %0 = arith.trunci %x : tensor<4xi64> to tensor<4xi8>
      %c = arith.constant dense<7> : tensor<4xi8>
      %1 = scf.for %i = %n to %n step %n iter_args(%a = %c) -> tensor<4xi8> {
        %2 = arith.addi %a, %0 : tensor<4xi8>
        scf.yield %2 : tensor<4xi8>
      }
      call @g(%1) : (tensor<4xi8>) -> ()
      return
    }"""
    users, producers = valid_results("conversions", text)
    assert "i8" not in users
    assert "i64" not in producers


def test_another_conversion_keeps_its_two_types():
    text = """func.func @f(%x: f64) -> f32 {
      %0 = arith.truncf %x : f64 to f16
      %1 = arith.extf %0 : f16 to f32
      return %1 : f32
    }"""
    first, second = valid_results("conversions", text)
    assert "arith.extf %arg0 : f16 to f32" in first
    assert "arith.truncf %arg0 : f64 to f16 return %0 : f16" in second


def test_no_buffer_comes_to_hold_indices():
    text = """func.func @f(%m: memref<i32>) -> index {
      %0 = memref.load %m[] : memref<i32>
      %1 = arith.index_cast %0 : i32 to index
      return %1 : index
    }"""
    (result,) = valid_results("conversions", text)
    assert "(%arg0: memref<i32>) -> i32" in result


def test_a_loop_carries_a_number_in_place_of_what_it_only_passes_on():
    text = """func.func @f(%m: memref<8xf32>, %n: i32) -> memref<8xf32> {
      %0 = scf.for %i = %n to %n step %n iter_args(%a = %m) -> memref<8xf32> : i32 {
        scf.yield %a : memref<8xf32>
      }
      return %0 : memref<8xf32>
    }"""
    assert "iter_args(%arg2 = %arg0) -> (i32)" in valid_results("carried", text, natural=True)[0]


def test_a_reshape_goes_with_the_axis_that_it_removes():
    text = """func.func @f(%m: memref<1x4xf32>) -> memref<4xf32> {
      %0 = memref.collapse_shape %m [[0, 1]] : memref<1x4xf32> into memref<4xf32>
      return %0 : memref<4xf32>
    }"""
    assert "(%arg0: memref<4xf32>) -> memref<4xf32> { return" in valid_results("ranks", text)[0]
