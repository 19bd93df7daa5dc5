func.func @f(%x: tensor<8xf32> {secret.secret}, %r: tensor<8xf32>) -> tensor<8xf32> {
  %t = math.tanh %x {degree = 5 : i32} : tensor<8xf32>
  %a = arith.addf %t, %r : tensor<8xf32>
  %p = arith.mulf %a, %x : tensor<8xf32>
  %o = arith.subf %p, %x : tensor<8xf32>
  return %o : tensor<8xf32>
}
