func.func @f(%x: tensor<16xi16> {secret.secret}, %p: i16) ->  i16 {
  %c = arith.constant 0 : index
  %0 = tensor.extract %x[%c] : tensor<16xi16>
  %1 = arith.subi %0, %p : i16
  return %1 : i16
}
