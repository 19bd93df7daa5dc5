// Each format of arith, math, index, complex, ub and builtin.
module @outer attributes {demo.list = [1, 2.5, "two\n", unit, @a::@"b c"], demo.flag} {
  func.func @floats(%x: f32, %v: vector<4xf32>, %n: i32, %e: f8E8M0FNU) -> (f32, i1) {
    %tenth = arith.constant 0.1 : f32
    %third = arith.constant {demo.note = "é"} 0.333333333333 : f64
    %inf = arith.constant 0x7F800000 : f32
    %same = arith.constant dense<[1.0, 1.0]> : tensor< 2 x bf16 >
    %grid = arith.constant dense<[[1, -2], [0xFF, 4]]> : tensor<2x2xi8>
    %yes = arith.constant 1 : i1
    %0 = arith.addf %x, %tenth fastmath<ninf, nnan> : f32
    %1 = arith.negf %v fastmath<fast> : vector<4xf32>
    %2 = arith.cmpf ult, %v, %1 : vector<4xf32>
    %3 = arith.select %2, %v, %1 : vector<4xi1>, vector<4xf32>
    %4 = arith.select %yes, %v, %3 : vector<4xf32>
    %5 = arith.extf %x fastmath<contract> : f32 to f64
    %6 = arith.truncf %5 downward : f64 to f16
    %7 = arith.sitofp %n : i32 to f32
    %8 = arith.fptoui %7 : f32 to i8
    %9 = arith.bitcast %x : f32 to i32
    %10 = arith.scaling_extf %6, %e : f16, f8E8M0FNU to f32
    %11 = math.exp %x : f32
    %12 = math.powf %x, %11 : f32
    %13 = math.fma %x, %11, %12 : f32
    %sin, %cos = math.sincos %x : f32
    %14 = math.isnan %sin : f32
    %15 = math.fpowi %cos, %n : f32, i32
    %16 = math.clampf %x to [%11, %12] : f32
    return %0, %14 : f32, i1
  }
  func.func @integers(%n: i32, %i: index) {
    %c-5 = arith.constant -5 : i32
    %a.b = arith.addi %n, %c-5 overflow<nuw, nsw> : i32
    %0 = arith.divsi %a.b, %n exact : i32
    %1 = arith.xori %0, %0 : i32
    %g:2 = arith.mulsi_extended %n, %1 : i32
    %sum, %carry = arith.addui_extended %g#0, %g#1 : i32, i1
    %2 = arith.cmpi "sge", %sum, %n : i32
    %3 = arith.extui %2 : i1 to i64
    %4 = arith.trunci %3 overflow<nsw> : i64 to i8
    %5 = arith.index_cast %4 : i8 to index
    %6 = math.ctpop %n : i32
    %7 = math.ipowi %n, %6 : i32
    %8 = index.constant 3
    %9 = index.add %8, %i
    %10 = index.cmp ule(%8, %9)
    %11 = index.bool.constant true
    %12 = index.castu %9 : index to i16
    %13 = index.sizeof
    %14 = ub.poison : i32
    %15:2 = builtin.unrealized_conversion_cast %14, %i : i32, index to tuple<i1, f16>, complex<f32>
    %16 = builtin.unrealized_conversion_cast to !demo.thing<"a>b", (i32) -> i1>
    ub.unreachable
  }
  module {
    func.func @complex(%x: f32) {
      %0 = complex.create %x, %x : complex<f32>
      %1 = complex.constant [1.0 : f32, -1.0 : f32] : complex<f32>
      %2 = complex.mul %0, %1 : complex<f32>
      %3 = complex.conj %2 : complex<f32>
      %4 = complex.abs %3 : complex<f32>
      %5 = complex.eq %2, %3 : complex<f32>
      %6 = complex.bitcast %3 : complex<f32> to i64
      return
    }
  }
}
