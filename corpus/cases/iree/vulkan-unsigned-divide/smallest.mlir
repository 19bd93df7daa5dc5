func.func @main(%a: tensor<24x24xui32>) -> tensor<24x24xui32> {
  %b = stablehlo.constant dense<2> : tensor<24x24xui32>
  %0 = stablehlo.divide %a, %b : tensor<24x24xui32>
  return %0 : tensor<24x24xui32>
}
