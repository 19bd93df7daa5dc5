sdy.mesh @mesh = <["data"=4]>
func.func @main(%x: tensor<4xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"data"}]>}, %z: tensor<f32>) -> tensor<8xf32> {
  %0 = stablehlo.pad %x, %z, low = [-1], high = [2], interior = [1] : (tensor<4xf32>, tensor<f32>) -> tensor<8xf32>
  return %0 : tensor<8xf32>
}
