func.func @f(%x: tensor<8xi32>) {
  return
}
