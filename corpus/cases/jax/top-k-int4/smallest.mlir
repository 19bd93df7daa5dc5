func.func @main(%a: tensor<2xi4>) -> tensor<1xi32> {
  %v, %i = chlo.top_k(%a, k = 1) : tensor<2xi4> -> (tensor<1xi4>, tensor<1xi32>)
  return %i : tensor<1xi32>
}
