func.func @f(%t: tensor<f32>) -> tensor<f32> {
  %r = "stablehlo.select_and_scatter"(%t, %t, %t) <{padding = dense<> : tensor<0x2xi64>, window_dimensions = array<i64>, window_strides = array<i64>}> ({
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    %c = stablehlo.constant dense<true> : tensor<i1>
    stablehlo.return %c : tensor<i1>
  }, {
  ^bb0(%a: tensor<f32>, %b: tensor<f32>):
    stablehlo.return %a : tensor<f32>
  }) : (tensor<f32>, tensor<f32>, tensor<f32>) -> tensor<f32>
  return %r : tensor<f32>
}
