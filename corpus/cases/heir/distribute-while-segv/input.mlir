func.func @auction(%bids: tensor<16xi16> {secret.secret}, %reserve: i16 {secret.secret}, %fee: i16) -> (i16, i16) {
  %zero = arith.constant 0 : i16
  %one = arith.constant 1 : i16
  %i0 = arith.constant 0 : index
  %b0 = tensor.extract %bids[%i0] : tensor<16xi16>
  %n0 = arith.subi %b0, %fee : i16
  %c0 = arith.cmpi sgt, %n0, %reserve : i16
  %m0 = scf.if %c0 -> i16 {
    scf.yield %n0 : i16
  } else {
    scf.yield %reserve : i16
  }
  %t0 = arith.addi %zero, %n0 : i16
  %i1 = arith.constant 1 : index
  %b1 = tensor.extract %bids[%i1] : tensor<16xi16>
  %n1 = arith.subi %b1, %fee : i16
  %c1 = arith.cmpi sgt, %n1, %m0 : i16
  %m1 = scf.if %c1 -> i16 {
    scf.yield %n1 : i16
  } else {
    scf.yield %m0 : i16
  }
  %t1 = arith.addi %t0, %n1 : i16
  %i2 = arith.constant 2 : index
  %b2 = tensor.extract %bids[%i2] : tensor<16xi16>
  %n2 = arith.subi %b2, %fee : i16
  %c2 = arith.cmpi sgt, %n2, %m1 : i16
  %m2 = scf.if %c2 -> i16 {
    scf.yield %n2 : i16
  } else {
    scf.yield %m1 : i16
  }
  %t2 = arith.addi %t1, %n2 : i16
  %i3 = arith.constant 3 : index
  %b3 = tensor.extract %bids[%i3] : tensor<16xi16>
  %n3 = arith.subi %b3, %fee : i16
  %c3 = arith.cmpi sgt, %n3, %m2 : i16
  %m3 = scf.if %c3 -> i16 {
    scf.yield %n3 : i16
  } else {
    scf.yield %m2 : i16
  }
  %t3 = arith.addi %t2, %n3 : i16
  %i4 = arith.constant 4 : index
  %b4 = tensor.extract %bids[%i4] : tensor<16xi16>
  %n4 = arith.subi %b4, %fee : i16
  %c4 = arith.cmpi sgt, %n4, %m3 : i16
  %m4 = scf.if %c4 -> i16 {
    scf.yield %n4 : i16
  } else {
    scf.yield %m3 : i16
  }
  %t4 = arith.addi %t3, %n4 : i16
  %i5 = arith.constant 5 : index
  %b5 = tensor.extract %bids[%i5] : tensor<16xi16>
  %n5 = arith.subi %b5, %fee : i16
  %c5 = arith.cmpi sgt, %n5, %m4 : i16
  %m5 = scf.if %c5 -> i16 {
    scf.yield %n5 : i16
  } else {
    scf.yield %m4 : i16
  }
  %t5 = arith.addi %t4, %n5 : i16
  %i6 = arith.constant 6 : index
  %b6 = tensor.extract %bids[%i6] : tensor<16xi16>
  %n6 = arith.subi %b6, %fee : i16
  %c6 = arith.cmpi sgt, %n6, %m5 : i16
  %m6 = scf.if %c6 -> i16 {
    scf.yield %n6 : i16
  } else {
    scf.yield %m5 : i16
  }
  %t6 = arith.addi %t5, %n6 : i16
  %i7 = arith.constant 7 : index
  %b7 = tensor.extract %bids[%i7] : tensor<16xi16>
  %n7 = arith.subi %b7, %fee : i16
  %c7 = arith.cmpi sgt, %n7, %m6 : i16
  %m7 = scf.if %c7 -> i16 {
    scf.yield %n7 : i16
  } else {
    scf.yield %m6 : i16
  }
  %t7 = arith.addi %t6, %n7 : i16
  %i8 = arith.constant 8 : index
  %b8 = tensor.extract %bids[%i8] : tensor<16xi16>
  %n8 = arith.subi %b8, %fee : i16
  %c8 = arith.cmpi sgt, %n8, %m7 : i16
  %m8 = scf.if %c8 -> i16 {
    scf.yield %n8 : i16
  } else {
    scf.yield %m7 : i16
  }
  %t8 = arith.addi %t7, %n8 : i16
  %i9 = arith.constant 9 : index
  %b9 = tensor.extract %bids[%i9] : tensor<16xi16>
  %n9 = arith.subi %b9, %fee : i16
  %c9 = arith.cmpi sgt, %n9, %m8 : i16
  %m9 = scf.if %c9 -> i16 {
    scf.yield %n9 : i16
  } else {
    scf.yield %m8 : i16
  }
  %t9 = arith.addi %t8, %n9 : i16
  %i10 = arith.constant 10 : index
  %b10 = tensor.extract %bids[%i10] : tensor<16xi16>
  %n10 = arith.subi %b10, %fee : i16
  %c10 = arith.cmpi sgt, %n10, %m9 : i16
  %m10 = scf.if %c10 -> i16 {
    scf.yield %n10 : i16
  } else {
    scf.yield %m9 : i16
  }
  %t10 = arith.addi %t9, %n10 : i16
  %i11 = arith.constant 11 : index
  %b11 = tensor.extract %bids[%i11] : tensor<16xi16>
  %n11 = arith.subi %b11, %fee : i16
  %c11 = arith.cmpi sgt, %n11, %m10 : i16
  %m11 = scf.if %c11 -> i16 {
    scf.yield %n11 : i16
  } else {
    scf.yield %m10 : i16
  }
  %t11 = arith.addi %t10, %n11 : i16
  %i12 = arith.constant 12 : index
  %b12 = tensor.extract %bids[%i12] : tensor<16xi16>
  %n12 = arith.subi %b12, %fee : i16
  %c12 = arith.cmpi sgt, %n12, %m11 : i16
  %m12 = scf.if %c12 -> i16 {
    scf.yield %n12 : i16
  } else {
    scf.yield %m11 : i16
  }
  %t12 = arith.addi %t11, %n12 : i16
  %i13 = arith.constant 13 : index
  %b13 = tensor.extract %bids[%i13] : tensor<16xi16>
  %n13 = arith.subi %b13, %fee : i16
  %c13 = arith.cmpi sgt, %n13, %m12 : i16
  %m13 = scf.if %c13 -> i16 {
    scf.yield %n13 : i16
  } else {
    scf.yield %m12 : i16
  }
  %t13 = arith.addi %t12, %n13 : i16
  %i14 = arith.constant 14 : index
  %b14 = tensor.extract %bids[%i14] : tensor<16xi16>
  %n14 = arith.subi %b14, %fee : i16
  %c14 = arith.cmpi sgt, %n14, %m13 : i16
  %m14 = scf.if %c14 -> i16 {
    scf.yield %n14 : i16
  } else {
    scf.yield %m13 : i16
  }
  %t14 = arith.addi %t13, %n14 : i16
  %i15 = arith.constant 15 : index
  %b15 = tensor.extract %bids[%i15] : tensor<16xi16>
  %n15 = arith.subi %b15, %fee : i16
  %c15 = arith.cmpi sgt, %n15, %m14 : i16
  %m15 = scf.if %c15 -> i16 {
    scf.yield %n15 : i16
  } else {
    scf.yield %m14 : i16
  }
  %t15 = arith.addi %t14, %n15 : i16
  %r:2 = scf.while (%a = %t15, %k = %zero) : (i16, i16) -> (i16, i16) {
    %go = arith.cmpi sgt, %a, %m15 : i16
    scf.condition(%go) %a, %k : i16, i16
  } do {
  ^bb0(%a: i16, %k: i16):
    %a2 = arith.subi %a, %m15 : i16
    %k2 = arith.addi %k, %one : i16
    scf.yield %a2, %k2 : i16, i16
  } attributes {max_iter = 16 : i64}
  return %r#0, %r#1 : i16, i16
}
