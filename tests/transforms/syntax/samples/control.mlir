// Each format of func, cf, scf and affine.
#half = affine_map<(i)[n] -> (i floordiv 2 + n)>
func.func private @declared(i32 {demo.a}, f32) -> (i32 {demo.b = 1}) attributes {demo.c}
func.func nested @"odd name"(%f: (i32) -> i32) -> ((i32) -> i32) {
  return %f : (i32) -> i32
}
func.func @branches(%n: i32 {demo.a}, %x: f32, %c: i1) -> i32 {
  %f = constant @declared : (i32, f32) -> i32
  %0 = call_indirect %f(%n, %x) : (i32, f32) -> i32
  cf.assert %c, "it \"holds\""
  cf.br ^late
^early(%a: i32):
  %sum = arith.addi %a, %defined_below : i32
  cf.switch %sum : i32, [
    default: ^exit(%a : i32),
    -1: ^early(%sum : i32),
    7: ^late
  ]
^late:
  %defined_below = call @declared(%0, %x) : (i32, f32) -> i32
  cf.cond_br %c weights([1, 9]), ^early(%n : i32), ^exit(%0 : i32)
^exit(%r: i32):
  return %r : i32
}
func.func @loops(%i: index, %n: i32, %x: f32, %c: i1, %t: tensor<8xf32>) {
  %0:2 = scf.for %k = %i to %i step %i iter_args(%a = %x, %b = %n) -> (f32, i32) {
    %1 = scf.if %c -> f32 {
      scf.yield %a : f32
    } else {
      %2 = func.call @declared(%b, %a) : (i32, f32) -> i32
      scf.yield %x : f32
    }
    scf.yield %1, %b : f32, i32
  } {demo.unroll}
  scf.for unsigned %k = %n to %n step %n : i32 {
    scf.if %c {
    }
  }
  %1 = scf.while (%a = %n) : (i32) -> f32 {
    scf.condition(%c) %x : f32
  } do {
  ^bb0(%b: f32):
    scf.yield %n : i32
  } attributes {demo.a}
  %2 = scf.execute_region -> i32 {
    cf.br ^next
  ^next:
    scf.yield %n : i32
  }
  %3 = scf.index_switch %i -> f32
  case 4 {
    scf.yield %x : f32
  }
  default {
    scf.yield %1 : f32
  }
  %4 = scf.parallel (%j, %k) = (%i, %i) to (%i, %i) step (%i, %i) init (%x) -> f32 {
    scf.reduce(%x : f32) {
    ^bb0(%a: f32, %b: f32):
      scf.reduce.return %b : f32
    }
  }
  scf.parallel (%j) = (%i) to (%i) step (%i) {
  }
  %5 = scf.forall (%j) in (%i) shared_outs(%o = %t) -> (tensor<8xf32>) {
    scf.forall.in_parallel {
      tensor.parallel_insert_slice %t into %o[0] [8] [1] : tensor<8xf32> into tensor<8xf32>
    }
  }
  scf.forall (%j, %k) = (0, %i) to (4, 8) step (2, 1) {
  }
  return
}
func.func @affine(%n: index, %m: memref<?x4xf32>, %x: f32) {
  %0 = affine.apply #half(%n)[%n]
  %1 = affine.min affine_map<(d0) -> (d0, 4)>(%n)
  %2 = affine.for %i = max affine_map<()[s] -> (s, 0)>()[%n] to %n step 2 iter_args(%a = %x) -> (f32) {
    affine.for %j = -1 to #half(%i)[%n] {
      %3 = affine.load %m[%i + 1, %j] : memref<?x4xf32>
      %4 = affine.load %m[%i + 1, %i] : memref<?x4xf32>
      affine.if affine_set<(d0) : (d0 - 2 >= 0)>(%j) {
        affine.store %3, %m[symbol(%n) * 2 - %i, 0] : memref<?x4xf32>
      }
    }
    affine.yield %a : f32
  }
  %3:2 = affine.delinearize_index %n into (%n, 4) : index, index
  %4 = affine.linearize_index disjoint [%3#0, %3#1] by (2, 4) : index
  return
}
