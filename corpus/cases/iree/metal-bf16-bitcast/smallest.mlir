func.func @main(%x: tensor<16x32xbf16>, %y: tensor<32x4xbf16>) -> tensor<16x4xbf16> {
  %0 = stablehlo.dot_general %x, %y, contracting_dims = [1] x [0] : (tensor<16x32xbf16>, tensor<32x4xbf16>) -> tensor<16x4xbf16>
  return %0 : tensor<16x4xbf16>
}
