func.func @payroll(%pay: tensor<8xi32> {secret.secret}) -> (i32) {
  %1 = arith.constant 0 : i32
  %2 = arith.constant 0 : index
  %3 = tensor.extract %pay[%2] : tensor<8xi32>
  %4 = arith.constant 120 : i32
  %5 = arith.cmpi sgt, %3, %4 : i32
  %6 = scf.if %5 -> (i32) {
    %r5 = arith.constant 2 : i32
    %d5 = arith.subi %3, %4 : i32
    %m5 = arith.muli %d5, %r5 : i32
    %s5 = arith.addi %1, %m5 : i32
    scf.yield %s5 : i32
  } else {
    scf.yield %1 : i32
  }
  %7 = arith.constant 500 : i32
  %8 = arith.cmpi sgt, %3, %7 : i32
  %9 = scf.if %8 -> (i32) {
    %r8 = arith.constant 3 : i32
    %d8 = arith.subi %3, %7 : i32
    %m8 = arith.muli %d8, %r8 : i32
    %s8 = arith.addi %6, %m8 : i32
    scf.yield %s8 : i32
  } else {
    scf.yield %6 : i32
  }
  %10 = arith.constant 1250 : i32
  %11 = arith.cmpi sgt, %3, %10 : i32
  %12 = scf.if %11 -> (i32) {
    %r11 = arith.constant 5 : i32
    %d11 = arith.subi %3, %10 : i32
    %m11 = arith.muli %d11, %r11 : i32
    %s11 = arith.addi %9, %m11 : i32
    scf.yield %s11 : i32
  } else {
    scf.yield %9 : i32
  }
  %13 = arith.constant 1 : index
  %14 = tensor.extract %pay[%13] : tensor<8xi32>
  %15 = arith.constant 121 : i32
  %16 = arith.cmpi sgt, %14, %15 : i32
  %17 = scf.if %16 -> (i32) {
    %r16 = arith.constant 2 : i32
    %d16 = arith.subi %14, %15 : i32
    %m16 = arith.muli %d16, %r16 : i32
    %s16 = arith.addi %12, %m16 : i32
    scf.yield %s16 : i32
  } else {
    scf.yield %12 : i32
  }
  %18 = arith.constant 501 : i32
  %19 = arith.cmpi sgt, %14, %18 : i32
  %20 = scf.if %19 -> (i32) {
    %r19 = arith.constant 3 : i32
    %d19 = arith.subi %14, %18 : i32
    %m19 = arith.muli %d19, %r19 : i32
    %s19 = arith.addi %17, %m19 : i32
    scf.yield %s19 : i32
  } else {
    scf.yield %17 : i32
  }
  %21 = arith.constant 1251 : i32
  %22 = arith.cmpi sgt, %14, %21 : i32
  %23 = scf.if %22 -> (i32) {
    %r22 = arith.constant 5 : i32
    %d22 = arith.subi %14, %21 : i32
    %m22 = arith.muli %d22, %r22 : i32
    %s22 = arith.addi %20, %m22 : i32
    scf.yield %s22 : i32
  } else {
    scf.yield %20 : i32
  }
  %24 = arith.constant 2 : index
  %25 = tensor.extract %pay[%24] : tensor<8xi32>
  %26 = arith.constant 122 : i32
  %27 = arith.cmpi sgt, %25, %26 : i32
  %28 = scf.if %27 -> (i32) {
    %r27 = arith.constant 2 : i32
    %d27 = arith.subi %25, %26 : i32
    %m27 = arith.muli %d27, %r27 : i32
    %s27 = arith.addi %23, %m27 : i32
    scf.yield %s27 : i32
  } else {
    scf.yield %23 : i32
  }
  %29 = arith.constant 502 : i32
  %30 = arith.cmpi sgt, %25, %29 : i32
  %31 = scf.if %30 -> (i32) {
    %r30 = arith.constant 3 : i32
    %d30 = arith.subi %25, %29 : i32
    %m30 = arith.muli %d30, %r30 : i32
    %s30 = arith.addi %28, %m30 : i32
    scf.yield %s30 : i32
  } else {
    scf.yield %28 : i32
  }
  %32 = arith.constant 1252 : i32
  %33 = arith.cmpi sgt, %25, %32 : i32
  %34 = scf.if %33 -> (i32) {
    %r33 = arith.constant 5 : i32
    %d33 = arith.subi %25, %32 : i32
    %m33 = arith.muli %d33, %r33 : i32
    %s33 = arith.addi %31, %m33 : i32
    scf.yield %s33 : i32
  } else {
    scf.yield %31 : i32
  }
  %35 = arith.constant 3 : index
  %36 = tensor.extract %pay[%35] : tensor<8xi32>
  %37 = arith.constant 123 : i32
  %38 = arith.cmpi sgt, %36, %37 : i32
  %39 = scf.if %38 -> (i32) {
    %r38 = arith.constant 2 : i32
    %d38 = arith.subi %36, %37 : i32
    %m38 = arith.muli %d38, %r38 : i32
    %s38 = arith.addi %34, %m38 : i32
    scf.yield %s38 : i32
  } else {
    scf.yield %34 : i32
  }
  %40 = arith.constant 503 : i32
  %41 = arith.cmpi sgt, %36, %40 : i32
  %42 = scf.if %41 -> (i32) {
    %r41 = arith.constant 3 : i32
    %d41 = arith.subi %36, %40 : i32
    %m41 = arith.muli %d41, %r41 : i32
    %s41 = arith.addi %39, %m41 : i32
    scf.yield %s41 : i32
  } else {
    scf.yield %39 : i32
  }
  %43 = arith.constant 1253 : i32
  %44 = arith.cmpi sgt, %36, %43 : i32
  %45 = scf.if %44 -> (i32) {
    %r44 = arith.constant 5 : i32
    %d44 = arith.subi %36, %43 : i32
    %m44 = arith.muli %d44, %r44 : i32
    %s44 = arith.addi %42, %m44 : i32
    scf.yield %s44 : i32
  } else {
    scf.yield %42 : i32
  }
  %46 = arith.constant 4 : index
  %47 = tensor.extract %pay[%46] : tensor<8xi32>
  %48 = arith.constant 124 : i32
  %49 = arith.cmpi sgt, %47, %48 : i32
  %50 = scf.if %49 -> (i32) {
    %r49 = arith.constant 2 : i32
    %d49 = arith.subi %47, %48 : i32
    %m49 = arith.muli %d49, %r49 : i32
    %s49 = arith.addi %45, %m49 : i32
    scf.yield %s49 : i32
  } else {
    scf.yield %45 : i32
  }
  %51 = arith.constant 504 : i32
  %52 = arith.cmpi sgt, %47, %51 : i32
  %53 = scf.if %52 -> (i32) {
    %r52 = arith.constant 3 : i32
    %d52 = arith.subi %47, %51 : i32
    %m52 = arith.muli %d52, %r52 : i32
    %s52 = arith.addi %50, %m52 : i32
    scf.yield %s52 : i32
  } else {
    scf.yield %50 : i32
  }
  %54 = arith.constant 1254 : i32
  %55 = arith.cmpi sgt, %47, %54 : i32
  %56 = scf.if %55 -> (i32) {
    %r55 = arith.constant 5 : i32
    %d55 = arith.subi %47, %54 : i32
    %m55 = arith.muli %d55, %r55 : i32
    %s55 = arith.addi %53, %m55 : i32
    scf.yield %s55 : i32
  } else {
    scf.yield %53 : i32
  }
  %57 = arith.constant 5 : index
  %58 = tensor.extract %pay[%57] : tensor<8xi32>
  %59 = arith.constant 125 : i32
  %60 = arith.cmpi sgt, %58, %59 : i32
  %61 = scf.if %60 -> (i32) {
    %r60 = arith.constant 2 : i32
    %d60 = arith.subi %58, %59 : i32
    %m60 = arith.muli %d60, %r60 : i32
    %s60 = arith.addi %56, %m60 : i32
    scf.yield %s60 : i32
  } else {
    scf.yield %56 : i32
  }
  %62 = arith.constant 505 : i32
  %63 = arith.cmpi sgt, %58, %62 : i32
  %64 = scf.if %63 -> (i32) {
    %r63 = arith.constant 3 : i32
    %d63 = arith.subi %58, %62 : i32
    %m63 = arith.muli %d63, %r63 : i32
    %s63 = arith.addi %61, %m63 : i32
    scf.yield %s63 : i32
  } else {
    scf.yield %61 : i32
  }
  %65 = arith.constant 1255 : i32
  %66 = arith.cmpi sgt, %58, %65 : i32
  %67 = scf.if %66 -> (i32) {
    %r66 = arith.constant 5 : i32
    %d66 = arith.subi %58, %65 : i32
    %m66 = arith.muli %d66, %r66 : i32
    %s66 = arith.addi %64, %m66 : i32
    scf.yield %s66 : i32
  } else {
    scf.yield %64 : i32
  }
  return %67 : i32
}
