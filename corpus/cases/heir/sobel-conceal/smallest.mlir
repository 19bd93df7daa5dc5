func.func @f(%x: tensor<2xi16> {secret.secret}) -> tensor<2xi16> {
  %c = arith.constant 0 : index
  %e = tensor.extract %x[%c] : tensor<2xi16>
  %r = tensor.insert %e into %x[%c] : tensor<2xi16>
  return %r : tensor<2xi16>
}
