module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr<270> = dense<32> : vector<4xi64>, !llvm.ptr<271> = dense<32> : vector<4xi64>, !llvm.ptr<272> = dense<64> : vector<4xi64>, i64 = dense<64> : vector<2xi64>, i128 = dense<128> : vector<2xi64>, f80 = dense<128> : vector<2xi64>, !llvm.ptr = dense<64> : vector<4xi64>, i1 = dense<8> : vector<2xi64>, i8 = dense<8> : vector<2xi64>, i16 = dense<16> : vector<2xi64>, i32 = dense<32> : vector<2xi64>, f16 = dense<16> : vector<2xi64>, f64 = dense<64> : vector<2xi64>, f128 = dense<128> : vector<2xi64>, "dlti.endianness" = "little", "dlti.mangling_mode" = "e", "dlti.legal_int_widths" = array<i32: 8, 16, 32, 64>, "dlti.stack_alignment" = 128 : i64>, fir.defaultkind = "a1c4d8i4l4r4", fir.kindmap = "", llvm.data_layout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128", llvm.ident = "Debian flang version 22.1.8", llvm.target_triple = "x86_64-pc-linux-gnu"} {
  acc.reduction.recipe @reduction_add_ref_f64 : !fir.ref<f64> reduction_operator <add> init {
  ^bb0(%arg0: !fir.ref<f64>):
    %cst = arith.constant 0.000000e+00 : f64
    %0 = fir.alloca f64
    %1 = fir.declare %0 {uniq_name = "acc.reduction.init"} : (!fir.ref<f64>) -> !fir.ref<f64>
    fir.store %cst to %1 : !fir.ref<f64>
    acc.yield %1 : !fir.ref<f64>
  } combiner {
  ^bb0(%arg0: !fir.ref<f64>, %arg1: !fir.ref<f64>):
    %0 = fir.load %arg1 : !fir.ref<f64>
    %1 = fir.load %arg0 : !fir.ref<f64>
    %2 = arith.addf %1, %0 fastmath<contract> : f64
    fir.store %2 to %arg0 : !fir.ref<f64>
    acc.yield %arg0 : !fir.ref<f64>
  }
  acc.private.recipe @privatization_ref_i32 : !fir.ref<i32> init {
  ^bb0(%arg0: !fir.ref<i32>):
    %0 = fir.alloca i32
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<i32>) -> !fir.ref<i32>
    acc.yield %1 : !fir.ref<i32>
  }
  acc.private.recipe @privatization_ref_f64 : !fir.ref<f64> init {
  ^bb0(%arg0: !fir.ref<f64>):
    %0 = fir.alloca f64
    %1 = fir.declare %0 {uniq_name = "acc.private.init"} : (!fir.ref<f64>) -> !fir.ref<f64>
    acc.yield %1 : !fir.ref<f64>
  }
  func.func @_QMsparsePspmv(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.box<!fir.array<?xi32>> {fir.bindc_name = "rowptr"}, %arg2: !fir.box<!fir.array<?xi32>> {fir.bindc_name = "col"}, %arg3: !fir.box<!fir.array<?xf64>> {fir.bindc_name = "val"}, %arg4: !fir.box<!fir.array<?xf64>> {fir.bindc_name = "x"}, %arg5: !fir.box<!fir.array<?xf64>> {fir.bindc_name = "y"}) {
    %cst = arith.constant 0.000000e+00 : f64
    %c1_i32 = arith.constant 1 : i32
    %0 = fir.dummy_scope : !fir.dscope
    %1 = fir.declare %arg2 dummy_scope %0 arg 3 {uniq_name = "_QMsparseFspmvEcol"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
    %2 = fir.rebox %1 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>>
    %3 = fir.alloca i32 {bindc_name = "i", uniq_name = "_QMsparseFspmvEi"}
    %4 = fir.declare %3 {uniq_name = "_QMsparseFspmvEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %5 = fir.alloca i32 {bindc_name = "k", uniq_name = "_QMsparseFspmvEk"}
    %6 = fir.declare %5 {uniq_name = "_QMsparseFspmvEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %7 = fir.declare %arg0 dummy_scope %0 arg 1 {uniq_name = "_QMsparseFspmvEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %8 = fir.declare %arg1 dummy_scope %0 arg 2 {uniq_name = "_QMsparseFspmvErowptr"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
    %9 = fir.rebox %8 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>>
    %10 = fir.alloca f64 {bindc_name = "s", uniq_name = "_QMsparseFspmvEs"}
    %11 = fir.declare %10 {uniq_name = "_QMsparseFspmvEs"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %12 = fir.declare %arg3 dummy_scope %0 arg 4 {uniq_name = "_QMsparseFspmvEval"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
    %13 = fir.rebox %12 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>>
    %14 = fir.declare %arg4 dummy_scope %0 arg 5 {uniq_name = "_QMsparseFspmvEx"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
    %15 = fir.rebox %14 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>>
    %16 = fir.declare %arg5 dummy_scope %0 arg 6 {uniq_name = "_QMsparseFspmvEy"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
    %17 = fir.rebox %16 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>>
    %18 = acc.copyin var(%9 : !fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>> {name = "rowptr"}
    %19 = acc.copyin var(%2 : !fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>> {name = "col"}
    %20 = acc.copyin var(%13 : !fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>> {name = "val"}
    %21 = acc.copyin var(%15 : !fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>> {name = "x"}
    %22 = acc.create var(%17 : !fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>> {dataClause = #acc<data_clause acc_copyout>, name = "y"}
    acc.parallel combined(loop) dataOperands(%18, %19, %20, %21, %22 : !fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xf64>>, !fir.box<!fir.array<?xf64>>, !fir.box<!fir.array<?xf64>>) {
      %23 = fir.dummy_scope : !fir.dscope
      %24 = fir.declare %18 dummy_scope %23 arg 2 {uniq_name = "_QMsparseFspmvErowptr"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
      %25 = fir.declare %19 dummy_scope %23 arg 3 {uniq_name = "_QMsparseFspmvEcol"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
      %26 = fir.declare %20 dummy_scope %23 arg 4 {uniq_name = "_QMsparseFspmvEval"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
      %27 = fir.declare %21 dummy_scope %23 arg 5 {uniq_name = "_QMsparseFspmvEx"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
      %28 = fir.declare %22 dummy_scope %23 arg 6 {uniq_name = "_QMsparseFspmvEy"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
      %29 = acc.private varPtr(%11 : !fir.ref<f64>) recipe(@privatization_ref_f64) -> !fir.ref<f64> {name = "s"}
      %30 = fir.load %7 : !fir.ref<i32>
      %31 = acc.private varPtr(%4 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "i"}
      acc.loop combined(parallel) gang private(%29, %31 : !fir.ref<f64>, !fir.ref<i32>) control(%arg6 : i32) = (%c1_i32 : i32) to (%30 : i32)  step (%c1_i32 : i32) {
        %32 = fir.declare %29 {uniq_name = "_QMsparseFspmvEs"} : (!fir.ref<f64>) -> !fir.ref<f64>
        %33 = fir.declare %31 {uniq_name = "_QMsparseFspmvEi"} : (!fir.ref<i32>) -> !fir.ref<i32>
        fir.store %arg6 to %33 : !fir.ref<i32>
        fir.store %cst to %32 : !fir.ref<f64>
        %34 = acc.reduction varPtr(%32 : !fir.ref<f64>) recipe(@reduction_add_ref_f64) -> !fir.ref<f64> {name = "s"}
        %35 = fir.load %33 : !fir.ref<i32>
        %36 = fir.convert %35 : (i32) -> i64
        %37 = fir.array_coor %24 %36 : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
        %38 = fir.load %37 : !fir.ref<i32>
        %39 = fir.load %33 : !fir.ref<i32>
        %40 = arith.addi %39, %c1_i32 overflow<nsw> : i32
        %41 = fir.convert %40 : (i32) -> i64
        %42 = fir.array_coor %24 %41 : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
        %43 = fir.load %42 : !fir.ref<i32>
        %44 = arith.subi %43, %c1_i32 : i32
        %45 = acc.private varPtr(%6 : !fir.ref<i32>) recipe(@privatization_ref_i32) -> !fir.ref<i32> {implicit = true, name = "k"}
        acc.loop vector private(%45 : !fir.ref<i32>) reduction(%34 : !fir.ref<f64>) control(%arg7 : i32) = (%38 : i32) to (%44 : i32)  step (%c1_i32 : i32) {
          %50 = fir.declare %34 {uniq_name = "_QMsparseFspmvEs"} : (!fir.ref<f64>) -> !fir.ref<f64>
          %51 = fir.declare %45 {uniq_name = "_QMsparseFspmvEk"} : (!fir.ref<i32>) -> !fir.ref<i32>
          fir.store %arg7 to %51 : !fir.ref<i32>
          %52 = fir.load %50 : !fir.ref<f64>
          %53 = fir.load %51 : !fir.ref<i32>
          %54 = fir.convert %53 : (i32) -> i64
          %55 = fir.array_coor %26 %54 : (!fir.box<!fir.array<?xf64>>, i64) -> !fir.ref<f64>
          %56 = fir.load %55 : !fir.ref<f64>
          %57 = fir.load %51 : !fir.ref<i32>
          %58 = fir.convert %57 : (i32) -> i64
          %59 = fir.array_coor %25 %58 : (!fir.box<!fir.array<?xi32>>, i64) -> !fir.ref<i32>
          %60 = fir.load %59 : !fir.ref<i32>
          %61 = fir.convert %60 : (i32) -> i64
          %62 = fir.array_coor %27 %61 : (!fir.box<!fir.array<?xf64>>, i64) -> !fir.ref<f64>
          %63 = fir.load %62 : !fir.ref<f64>
          %64 = arith.mulf %56, %63 fastmath<contract> : f64
          %65 = arith.addf %52, %64 fastmath<contract> : f64
          fir.store %65 to %50 : !fir.ref<f64>
          acc.yield
        } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
        %46 = fir.load %32 : !fir.ref<f64>
        %47 = fir.load %33 : !fir.ref<i32>
        %48 = fir.convert %47 : (i32) -> i64
        %49 = fir.array_coor %28 %48 : (!fir.box<!fir.array<?xf64>>, i64) -> !fir.ref<f64>
        fir.store %46 to %49 : !fir.ref<f64>
        acc.yield
      } attributes {inclusiveUpperbound = array<i1: true>, independent = [#acc.device_type<none>]}
      acc.yield
    }
    acc.delete accVar(%18 : !fir.box<!fir.array<?xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "rowptr"}
    acc.delete accVar(%19 : !fir.box<!fir.array<?xi32>>) {dataClause = #acc<data_clause acc_copyin>, name = "col"}
    acc.delete accVar(%20 : !fir.box<!fir.array<?xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "val"}
    acc.delete accVar(%21 : !fir.box<!fir.array<?xf64>>) {dataClause = #acc<data_clause acc_copyin>, name = "x"}
    acc.copyout accVar(%22 : !fir.box<!fir.array<?xf64>>) to var(%17 : !fir.box<!fir.array<?xf64>>) {name = "y"}
    return
  }
  func.func @_QMsparsePcg(%arg0: !fir.ref<i32> {fir.bindc_name = "n"}, %arg1: !fir.box<!fir.array<?xi32>> {fir.bindc_name = "rowptr"}, %arg2: !fir.box<!fir.array<?xi32>> {fir.bindc_name = "col"}, %arg3: !fir.box<!fir.array<?xf64>> {fir.bindc_name = "val"}, %arg4: !fir.box<!fir.array<?xf64>> {fir.bindc_name = "b"}, %arg5: !fir.box<!fir.array<?xf64>> {fir.bindc_name = "x"}, %arg6: !fir.ref<f64> {fir.bindc_name = "tol"}) {
    %0 = fir.alloca !fir.box<!fir.array<?xf64>>
    %1 = fir.alloca !fir.box<!fir.array<?xf64>>
    %2 = fir.alloca !fir.box<!fir.array<?xf64>>
    %3 = fir.alloca !fir.box<!fir.array<?xf64>>
    %4 = fir.alloca !fir.box<!fir.array<?xf64>>
    %5 = fir.alloca !fir.box<!fir.array<?xf64>>
    %c251_i32 = arith.constant 251 : i32
    %c242_i32 = arith.constant 242 : i32
    %c195_i32 = arith.constant 195 : i32
    %c1000_i32 = arith.constant 1000 : i32
    %c167_i32 = arith.constant 167 : i32
    %c0_i32 = arith.constant 0 : i32
    %c1_i32 = arith.constant 1 : i32
    %cst = arith.constant 0.000000e+00 : f64
    %c0 = arith.constant 0 : index
    %6 = fir.alloca i32
    %7 = fir.dummy_scope : !fir.dscope
    %8 = fir.alloca f64 {bindc_name = "alpha", uniq_name = "_QMsparseFcgEalpha"}
    %9 = fir.declare %8 {uniq_name = "_QMsparseFcgEalpha"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %10 = fir.declare %arg4 dummy_scope %7 arg 5 {uniq_name = "_QMsparseFcgEb"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
    %11 = fir.rebox %10 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>>
    %12 = fir.declare %arg2 dummy_scope %7 arg 3 {uniq_name = "_QMsparseFcgEcol"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
    %13 = fir.rebox %12 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>>
    %14 = fir.alloca i32 {bindc_name = "it", uniq_name = "_QMsparseFcgEit"}
    %15 = fir.declare %14 {uniq_name = "_QMsparseFcgEit"} : (!fir.ref<i32>) -> !fir.ref<i32>
    %16 = fir.declare %arg0 dummy_scope %7 arg 1 {uniq_name = "_QMsparseFcgEn"} : (!fir.ref<i32>, !fir.dscope) -> !fir.ref<i32>
    %17 = fir.alloca f64 {bindc_name = "old", uniq_name = "_QMsparseFcgEold"}
    %18 = fir.declare %17 {uniq_name = "_QMsparseFcgEold"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %19 = fir.alloca f64 {bindc_name = "rho", uniq_name = "_QMsparseFcgErho"}
    %20 = fir.declare %19 {uniq_name = "_QMsparseFcgErho"} : (!fir.ref<f64>) -> !fir.ref<f64>
    %21 = fir.declare %arg1 dummy_scope %7 arg 2 {uniq_name = "_QMsparseFcgErowptr"} : (!fir.box<!fir.array<?xi32>>, !fir.dscope) -> !fir.box<!fir.array<?xi32>>
    %22 = fir.rebox %21 : (!fir.box<!fir.array<?xi32>>) -> !fir.box<!fir.array<?xi32>>
    %23 = fir.declare %arg6 dummy_scope %7 arg 7 {uniq_name = "_QMsparseFcgEtol"} : (!fir.ref<f64>, !fir.dscope) -> !fir.ref<f64>
    %24 = fir.declare %arg3 dummy_scope %7 arg 4 {uniq_name = "_QMsparseFcgEval"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
    %25 = fir.rebox %24 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>>
    %26 = fir.declare %arg5 dummy_scope %7 arg 6 {uniq_name = "_QMsparseFcgEx"} : (!fir.box<!fir.array<?xf64>>, !fir.dscope) -> !fir.box<!fir.array<?xf64>>
    %27 = fir.rebox %26 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<!fir.array<?xf64>>
    %28 = fir.load %16 : !fir.ref<i32>
    %29 = fir.convert %28 : (i32) -> i64
    %30 = fir.convert %29 : (i64) -> index
    %31 = arith.cmpi sgt, %30, %c0 : index
    %32 = arith.select %31, %30, %c0 : index
    %33 = fir.alloca !fir.array<?xf64>, %32 {bindc_name = "p", uniq_name = "_QMsparseFcgEp"}
    %34 = fir.shape %32 : (index) -> !fir.shape<1>
    %35 = fir.declare %33(%34) {uniq_name = "_QMsparseFcgEp"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<?xf64>>
    %36 = fir.embox %35(%34) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %37 = fir.load %16 : !fir.ref<i32>
    %38 = fir.convert %37 : (i32) -> i64
    %39 = fir.convert %38 : (i64) -> index
    %40 = arith.cmpi sgt, %39, %c0 : index
    %41 = arith.select %40, %39, %c0 : index
    %42 = fir.alloca !fir.array<?xf64>, %41 {bindc_name = "q", uniq_name = "_QMsparseFcgEq"}
    %43 = fir.shape %41 : (index) -> !fir.shape<1>
    %44 = fir.declare %42(%43) {uniq_name = "_QMsparseFcgEq"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<?xf64>>
    %45 = fir.embox %44(%43) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %46 = fir.load %16 : !fir.ref<i32>
    %47 = fir.convert %46 : (i32) -> i64
    %48 = fir.convert %47 : (i64) -> index
    %49 = arith.cmpi sgt, %48, %c0 : index
    %50 = arith.select %49, %48, %c0 : index
    %51 = fir.alloca !fir.array<?xf64>, %50 {bindc_name = "r", uniq_name = "_QMsparseFcgEr"}
    %52 = fir.shape %50 : (index) -> !fir.shape<1>
    %53 = fir.declare %51(%52) {uniq_name = "_QMsparseFcgEr"} : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.ref<!fir.array<?xf64>>
    %54 = fir.embox %53(%52) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %55 = fir.shape %50 : (index) -> !fir.shape<1>
    %56 = fir.embox %53(%55) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    fir.store %56 to %5 : !fir.ref<!fir.box<!fir.array<?xf64>>>
    %57 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %c8 = arith.constant 8 : index
    %c163_i32 = arith.constant 163 : i32
    %58 = fir.convert %5 : (!fir.ref<!fir.box<!fir.array<?xf64>>>) -> !fir.ref<!fir.box<none>>
    %59 = fir.convert %11 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %60 = fir.convert %57 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%58, %59, %60, %c163_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %61 = fir.shape %50 : (index) -> !fir.shape<1>
    %62 = fir.embox %53(%61) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %63 = fir.shape %32 : (index) -> !fir.shape<1>
    %64 = fir.embox %35(%63) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    fir.store %64 to %4 : !fir.ref<!fir.box<!fir.array<?xf64>>>
    %65 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %c8_0 = arith.constant 8 : index
    %c164_i32 = arith.constant 164 : i32
    %66 = fir.convert %4 : (!fir.ref<!fir.box<!fir.array<?xf64>>>) -> !fir.ref<!fir.box<none>>
    %67 = fir.convert %62 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %68 = fir.convert %65 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%66, %67, %68, %c164_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %69 = fir.alloca f64
    fir.store %cst to %69 : !fir.ref<f64>
    %70 = fir.embox %69 : (!fir.ref<f64>) -> !fir.box<f64>
    fir.store %27 to %3 : !fir.ref<!fir.box<!fir.array<?xf64>>>
    %71 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %c8_1 = arith.constant 8 : index
    %c166_i32 = arith.constant 166 : i32
    %72 = fir.convert %3 : (!fir.ref<!fir.box<!fir.array<?xf64>>>) -> !fir.ref<!fir.box<none>>
    %73 = fir.convert %70 : (!fir.box<f64>) -> !fir.box<none>
    %74 = fir.convert %71 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%72, %73, %74, %c166_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %75 = fir.shape %50 : (index) -> !fir.shape<1>
    %76 = fir.embox %53(%75) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %77 = fir.shape %50 : (index) -> !fir.shape<1>
    %78 = fir.embox %53(%77) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %79 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %80 = fir.convert %76 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %81 = fir.convert %78 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %82 = fir.convert %79 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %83 = fir.call @_FortranADotProductReal8(%80, %81, %82, %c167_i32) fastmath<contract> : (!fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> f64
    fir.store %83 to %20 : !fir.ref<f64>
    fir.store %c1000_i32 to %6 : !fir.ref<i32>
    fir.store %c1_i32 to %15 : !fir.ref<i32>
    cf.br ^bb1
  ^bb1:  // 2 preds: ^bb0, ^bb4
    %84 = fir.load %6 : !fir.ref<i32>
    %85 = arith.cmpi sgt, %84, %c0_i32 : i32
    cf.cond_br %85, ^bb2, ^bb5
  ^bb2:  // pred: ^bb1
    fir.call @_QMsparsePspmv(%16, %22, %13, %25, %36, %45) fastmath<contract> : (!fir.ref<i32>, !fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xi32>>, !fir.box<!fir.array<?xf64>>, !fir.box<!fir.array<?xf64>>, !fir.box<!fir.array<?xf64>>) -> ()
    %86 = fir.load %20 : !fir.ref<f64>
    %87 = fir.allocmem !fir.array<?xf64>, %32 {bindc_name = ".tmp.array", uniq_name = ""}
    %88 = fir.declare %87(%34) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf64>>
    %89 = fir.embox %88(%34) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %true = arith.constant true
    %c1 = arith.constant 1 : index
    fir.do_loop %arg7 = %c1 to %32 step %c1 unordered {
      %209 = fir.array_coor %35(%34) %arg7 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %210 = fir.array_coor %44(%43) %arg7 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %211 = fir.load %209 : !fir.ref<f64>
      %212 = fir.load %210 : !fir.ref<f64>
      %213 = arith.mulf %211, %212 fastmath<contract> : f64
      %214 = fir.array_coor %88(%34) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      fir.store %213 to %214 : !fir.ref<f64>
    }
    %90 = fir.undefined tuple<!fir.box<!fir.array<?xf64>>, i1>
    %91 = fir.insert_value %90, %true, [1 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %92 = fir.insert_value %91, %89, [0 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, !fir.box<!fir.array<?xf64>>) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %93 = fir.convert %88 : (!fir.heap<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %94 = fir.shape %32 : (index) -> !fir.shape<1>
    %95 = fir.embox %93(%94) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %96 = fir.absent !fir.box<i1>
    %97 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %98 = fir.convert %95 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %99 = fir.convert %97 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %100 = fir.convert %c0 : (index) -> i32
    %101 = fir.convert %96 : (!fir.box<i1>) -> !fir.box<none>
    %102 = fir.call @_FortranASumReal8(%98, %99, %c195_i32, %100, %101) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %103 = fir.convert %93 : (!fir.ref<!fir.array<?xf64>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %103 : !fir.heap<!fir.array<?xf64>>
    %104 = arith.divf %86, %102 fastmath<contract> : f64
    fir.store %104 to %9 : !fir.ref<f64>
    %105 = fir.load %9 : !fir.ref<f64>
    %106 = fir.allocmem !fir.array<?xf64>, %32 {bindc_name = ".tmp.array", uniq_name = ""}
    %107 = fir.declare %106(%34) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf64>>
    %108 = fir.embox %107(%34) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %true_2 = arith.constant true
    %c1_3 = arith.constant 1 : index
    fir.do_loop %arg7 = %c1_3 to %32 step %c1_3 unordered {
      %209 = fir.array_coor %35(%34) %arg7 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %210 = fir.load %209 : !fir.ref<f64>
      %211 = arith.mulf %105, %210 fastmath<contract> : f64
      %212 = fir.array_coor %107(%34) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      fir.store %211 to %212 : !fir.ref<f64>
    }
    %109 = fir.undefined tuple<!fir.box<!fir.array<?xf64>>, i1>
    %110 = fir.insert_value %109, %true_2, [1 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %111 = fir.insert_value %110, %108, [0 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, !fir.box<!fir.array<?xf64>>) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %112:3 = fir.box_dims %27, %c0 : (!fir.box<!fir.array<?xf64>>, index) -> (index, index, index)
    %113 = fir.shape %112#1 : (index) -> !fir.shape<1>
    %114 = fir.allocmem !fir.array<?xf64>, %112#1 {bindc_name = ".tmp.array", uniq_name = ""}
    %115 = fir.declare %114(%113) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf64>>
    %116 = fir.embox %115(%113) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %true_4 = arith.constant true
    %c1_5 = arith.constant 1 : index
    fir.do_loop %arg7 = %c1_5 to %112#1 step %c1_5 unordered {
      %209 = fir.array_coor %27 %arg7 : (!fir.box<!fir.array<?xf64>>, index) -> !fir.ref<f64>
      %210 = fir.array_coor %107(%34) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %211 = fir.load %210 : !fir.ref<f64>
      %212 = fir.load %209 : !fir.ref<f64>
      %213 = arith.addf %212, %211 fastmath<contract> : f64
      %214 = fir.array_coor %115(%113) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      fir.store %213 to %214 : !fir.ref<f64>
    }
    %117 = fir.undefined tuple<!fir.box<!fir.array<?xf64>>, i1>
    %118 = fir.insert_value %117, %true_4, [1 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %119 = fir.insert_value %118, %116, [0 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, !fir.box<!fir.array<?xf64>>) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %120 = fir.shape %112#1 : (index) -> !fir.shape<1>
    %121 = fir.embox %115(%120) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    fir.store %27 to %2 : !fir.ref<!fir.box<!fir.array<?xf64>>>
    %122 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %c8_6 = arith.constant 8 : index
    %c218_i32 = arith.constant 218 : i32
    %123 = fir.convert %2 : (!fir.ref<!fir.box<!fir.array<?xf64>>>) -> !fir.ref<!fir.box<none>>
    %124 = fir.convert %121 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %125 = fir.convert %122 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%123, %124, %125, %c218_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %126 = fir.box_addr %116 : (!fir.box<!fir.array<?xf64>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %126 : !fir.heap<!fir.array<?xf64>>
    %127 = fir.box_addr %108 : (!fir.box<!fir.array<?xf64>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %127 : !fir.heap<!fir.array<?xf64>>
    %128 = fir.load %9 : !fir.ref<f64>
    %129 = fir.allocmem !fir.array<?xf64>, %41 {bindc_name = ".tmp.array", uniq_name = ""}
    %130 = fir.declare %129(%43) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf64>>
    %131 = fir.embox %130(%43) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %true_7 = arith.constant true
    %c1_8 = arith.constant 1 : index
    fir.do_loop %arg7 = %c1_8 to %41 step %c1_8 unordered {
      %209 = fir.array_coor %44(%43) %arg7 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %210 = fir.load %209 : !fir.ref<f64>
      %211 = arith.mulf %128, %210 fastmath<contract> : f64
      %212 = fir.array_coor %130(%43) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      fir.store %211 to %212 : !fir.ref<f64>
    }
    %132 = fir.undefined tuple<!fir.box<!fir.array<?xf64>>, i1>
    %133 = fir.insert_value %132, %true_7, [1 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %134 = fir.insert_value %133, %131, [0 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, !fir.box<!fir.array<?xf64>>) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %135 = fir.allocmem !fir.array<?xf64>, %50 {bindc_name = ".tmp.array", uniq_name = ""}
    %136 = fir.declare %135(%52) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf64>>
    %137 = fir.embox %136(%52) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %true_9 = arith.constant true
    %c1_10 = arith.constant 1 : index
    fir.do_loop %arg7 = %c1_10 to %50 step %c1_10 unordered {
      %209 = fir.array_coor %53(%52) %arg7 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %210 = fir.array_coor %130(%43) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %211 = fir.load %210 : !fir.ref<f64>
      %212 = fir.load %209 : !fir.ref<f64>
      %213 = arith.subf %212, %211 fastmath<contract> : f64
      %214 = fir.array_coor %136(%52) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      fir.store %213 to %214 : !fir.ref<f64>
    }
    %138 = fir.undefined tuple<!fir.box<!fir.array<?xf64>>, i1>
    %139 = fir.insert_value %138, %true_9, [1 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %140 = fir.insert_value %139, %137, [0 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, !fir.box<!fir.array<?xf64>>) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %141 = fir.shape %50 : (index) -> !fir.shape<1>
    %142 = fir.embox %136(%141) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %143 = fir.shape %50 : (index) -> !fir.shape<1>
    %144 = fir.embox %53(%143) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    fir.store %144 to %1 : !fir.ref<!fir.box<!fir.array<?xf64>>>
    %145 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %c8_11 = arith.constant 8 : index
    %c237_i32 = arith.constant 237 : i32
    %146 = fir.convert %1 : (!fir.ref<!fir.box<!fir.array<?xf64>>>) -> !fir.ref<!fir.box<none>>
    %147 = fir.convert %142 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %148 = fir.convert %145 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%146, %147, %148, %c237_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %149 = fir.box_addr %137 : (!fir.box<!fir.array<?xf64>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %149 : !fir.heap<!fir.array<?xf64>>
    %150 = fir.box_addr %131 : (!fir.box<!fir.array<?xf64>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %150 : !fir.heap<!fir.array<?xf64>>
    %151 = fir.load %20 : !fir.ref<f64>
    fir.store %151 to %18 : !fir.ref<f64>
    %152 = fir.shape %50 : (index) -> !fir.shape<1>
    %153 = fir.embox %53(%152) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %154 = fir.shape %50 : (index) -> !fir.shape<1>
    %155 = fir.embox %53(%154) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %156 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %157 = fir.convert %153 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %158 = fir.convert %155 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %159 = fir.convert %156 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %160 = fir.call @_FortranADotProductReal8(%157, %158, %159, %c242_i32) fastmath<contract> : (!fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> f64
    fir.store %160 to %20 : !fir.ref<f64>
    %161 = fir.allocmem !fir.array<?xf64>, %50 {bindc_name = ".tmp.array", uniq_name = ""}
    %162 = fir.declare %161(%52) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf64>>
    %163 = fir.embox %162(%52) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %true_12 = arith.constant true
    %c1_13 = arith.constant 1 : index
    fir.do_loop %arg7 = %c1_13 to %50 step %c1_13 unordered {
      %209 = fir.array_coor %53(%52) %arg7 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %210 = fir.load %209 : !fir.ref<f64>
      %211 = math.absf %210 fastmath<contract> : f64
      %212 = fir.array_coor %162(%52) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      fir.store %211 to %212 : !fir.ref<f64>
    }
    %164 = fir.undefined tuple<!fir.box<!fir.array<?xf64>>, i1>
    %165 = fir.insert_value %164, %true_12, [1 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %166 = fir.insert_value %165, %163, [0 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, !fir.box<!fir.array<?xf64>>) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %167 = fir.convert %162 : (!fir.heap<!fir.array<?xf64>>) -> !fir.ref<!fir.array<?xf64>>
    %168 = fir.shape %50 : (index) -> !fir.shape<1>
    %169 = fir.embox %167(%168) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %170 = fir.absent !fir.box<i1>
    %171 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %172 = fir.convert %169 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %173 = fir.convert %171 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    %174 = fir.convert %c0 : (index) -> i32
    %175 = fir.convert %170 : (!fir.box<i1>) -> !fir.box<none>
    %176 = fir.call @_FortranAMaxvalReal8(%172, %173, %c251_i32, %174, %175) fastmath<contract> : (!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64
    %177 = fir.convert %167 : (!fir.ref<!fir.array<?xf64>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %177 : !fir.heap<!fir.array<?xf64>>
    %178 = fir.load %23 : !fir.ref<f64>
    %179 = arith.cmpf olt, %176, %178 fastmath<contract> : f64
    cf.cond_br %179, ^bb3, ^bb4
  ^bb3:  // pred: ^bb2
    cf.br ^bb5
  ^bb4:  // pred: ^bb2
    %180 = fir.load %20 : !fir.ref<f64>
    %181 = fir.load %18 : !fir.ref<f64>
    %182 = arith.divf %180, %181 fastmath<contract> : f64
    %183 = fir.allocmem !fir.array<?xf64>, %32 {bindc_name = ".tmp.array", uniq_name = ""}
    %184 = fir.declare %183(%34) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf64>>
    %185 = fir.embox %184(%34) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %true_14 = arith.constant true
    %c1_15 = arith.constant 1 : index
    fir.do_loop %arg7 = %c1_15 to %32 step %c1_15 unordered {
      %209 = fir.array_coor %35(%34) %arg7 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %210 = fir.load %209 : !fir.ref<f64>
      %211 = arith.mulf %182, %210 fastmath<contract> : f64
      %212 = fir.array_coor %184(%34) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      fir.store %211 to %212 : !fir.ref<f64>
    }
    %186 = fir.undefined tuple<!fir.box<!fir.array<?xf64>>, i1>
    %187 = fir.insert_value %186, %true_14, [1 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %188 = fir.insert_value %187, %185, [0 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, !fir.box<!fir.array<?xf64>>) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %189 = fir.allocmem !fir.array<?xf64>, %50 {bindc_name = ".tmp.array", uniq_name = ""}
    %190 = fir.declare %189(%52) {uniq_name = ".tmp.array"} : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.heap<!fir.array<?xf64>>
    %191 = fir.embox %190(%52) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %true_16 = arith.constant true
    %c1_17 = arith.constant 1 : index
    fir.do_loop %arg7 = %c1_17 to %50 step %c1_17 unordered {
      %209 = fir.array_coor %53(%52) %arg7 : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %210 = fir.array_coor %184(%34) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      %211 = fir.load %210 : !fir.ref<f64>
      %212 = fir.load %209 : !fir.ref<f64>
      %213 = arith.addf %212, %211 fastmath<contract> : f64
      %214 = fir.array_coor %190(%52) %arg7 : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>, index) -> !fir.ref<f64>
      fir.store %213 to %214 : !fir.ref<f64>
    }
    %192 = fir.undefined tuple<!fir.box<!fir.array<?xf64>>, i1>
    %193 = fir.insert_value %192, %true_16, [1 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, i1) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %194 = fir.insert_value %193, %191, [0 : index] : (tuple<!fir.box<!fir.array<?xf64>>, i1>, !fir.box<!fir.array<?xf64>>) -> tuple<!fir.box<!fir.array<?xf64>>, i1>
    %195 = fir.shape %50 : (index) -> !fir.shape<1>
    %196 = fir.embox %190(%195) : (!fir.heap<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    %197 = fir.shape %32 : (index) -> !fir.shape<1>
    %198 = fir.embox %35(%197) : (!fir.ref<!fir.array<?xf64>>, !fir.shape<1>) -> !fir.box<!fir.array<?xf64>>
    fir.store %198 to %0 : !fir.ref<!fir.box<!fir.array<?xf64>>>
    %199 = fir.address_of(@_QQclX63672E6D6C697200) : !fir.ref<!fir.char<1,8>>
    %c8_18 = arith.constant 8 : index
    %c277_i32 = arith.constant 277 : i32
    %200 = fir.convert %0 : (!fir.ref<!fir.box<!fir.array<?xf64>>>) -> !fir.ref<!fir.box<none>>
    %201 = fir.convert %196 : (!fir.box<!fir.array<?xf64>>) -> !fir.box<none>
    %202 = fir.convert %199 : (!fir.ref<!fir.char<1,8>>) -> !fir.ref<i8>
    fir.call @_FortranAAssign(%200, %201, %202, %c277_i32) : (!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) -> ()
    %203 = fir.box_addr %191 : (!fir.box<!fir.array<?xf64>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %203 : !fir.heap<!fir.array<?xf64>>
    %204 = fir.box_addr %185 : (!fir.box<!fir.array<?xf64>>) -> !fir.heap<!fir.array<?xf64>>
    fir.freemem %204 : !fir.heap<!fir.array<?xf64>>
    %205 = fir.load %6 : !fir.ref<i32>
    %206 = arith.subi %205, %c1_i32 : i32
    fir.store %206 to %6 : !fir.ref<i32>
    %207 = fir.load %15 : !fir.ref<i32>
    %208 = arith.addi %207, %c1_i32 overflow<nsw> : i32
    fir.store %208 to %15 : !fir.ref<i32>
    cf.br ^bb1
  ^bb5:  // 2 preds: ^bb1, ^bb3
    return
  }
  func.func private @_FortranAMaxvalReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
  fir.global linkonce @_QQclX63672E6D6C697200 constant : !fir.char<1,8> {
    %0 = fir.string_lit "cg.mlir\00"(8) : !fir.char<1,8>
    fir.has_value %0 : !fir.char<1,8>
  }
  func.func private @_FortranADotProductReal8(!fir.box<none>, !fir.box<none>, !fir.ref<i8>, i32) -> f64 attributes {fir.runtime}
  func.func private @_FortranASumReal8(!fir.box<none>, !fir.ref<i8>, i32, i32, !fir.box<none>) -> f64 attributes {fir.runtime}
  func.func private @_FortranAAssign(!fir.ref<!fir.box<none>>, !fir.box<none>, !fir.ref<i8>, i32) attributes {fir.runtime}
}

