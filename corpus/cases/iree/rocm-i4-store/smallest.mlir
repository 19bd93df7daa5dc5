func.func @f(%a: tensor<2x2xi4>) -> tensor<2x2xi4> {
  %r = stablehlo.dot_general %a, %a, contracting_dims = [1] x [0] : (tensor<2x2xi4>, tensor<2x2xi4>) -> tensor<2x2xi4>
  return %r : tensor<2x2xi4>
}
