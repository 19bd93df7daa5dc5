func.func @f(%x: i16 {secret.secret}) -> i16 {
  %z = arith.constant 0 : i16
  %0:2 = scf.while (%a = %x, %k = %z) : (i16, i16) -> (i16, i16) {
    %c = arith.cmpi sgt, %a, %x : i16
    scf.condition(%c) %a, %k : i16, i16
  } do {
  ^bb0(%a: i16, %k: i16):
    %b = arith.subi %a, %x : i16
    scf.yield %b, %k : i16, i16
  }
  return %0#0 : i16
}
