func.func @f(%x: tensor<8xf32> {secret.secret}, %y: tensor<8xf32> {secret.secret}) -> tensor<8xf32> {
  %0 = tensor.extract_slice %x[0] [4] [2] : tensor<8xf32> to tensor<4xf32>
  %1 = tensor.extract_slice %y[1] [4] [2] : tensor<8xf32> to tensor<4xf32>
  %2 = tensor.concat dim(0) %0, %1 : (tensor<4xf32>, tensor<4xf32>) -> tensor<8xf32>
  return %2 : tensor<8xf32>
}
