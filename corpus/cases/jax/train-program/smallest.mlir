// RUN: python smallest.py %s
module {
  func.func @main(%arg0: tensor<2x1x32xf4E2M1FN>, %arg1: tensor<3x1x32xf4E2M1FN>) -> tensor<2x1x32xf32> {
    %0 = stablehlo.convolution(%arg0, %arg1) dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {pad = [[2, 0]]} {batch_group_count = 1 : i64, feature_group_count = 32 : i64} : (tensor<2x1x32xf4E2M1FN>, tensor<3x1x32xf4E2M1FN>) -> tensor<2x1x32xf32>
    return %0 : tensor<2x1x32xf32>
  }
}
