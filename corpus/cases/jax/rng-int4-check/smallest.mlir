func.func @main(%a: tensor<i4>) -> tensor<1xi4> {
  %s = stablehlo.constant dense<1> : tensor<1xi64>
  %0 = stablehlo.rng %a, %a, %s, distribution = UNIFORM : (tensor<i4>, tensor<i4>, tensor<1xi64>) -> tensor<1xi4>
  return %0 : tensor<1xi4>
}
