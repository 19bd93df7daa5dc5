sdy.mesh @mesh = <["data"=2, "model"=2]>
func.func @main(%x: tensor<bf16>) -> tensor<bf16> {
  %0 = sdy.manual_computation(%x) in_shardings=[<@mesh, []>] out_shardings=[<@mesh, []>] manual_axes={"data"} (%y: tensor<bf16>) {
    %1 = "stablehlo.all_reduce"(%y) <{channel_handle = #stablehlo.channel_handle<handle = 1, type = 1>, replica_groups = dense<[[0, 2], [1, 3]]> : tensor<2x2xi64>, use_global_device_ids}> ({
    ^bb0(%a: tensor<bf16>, %b: tensor<bf16>):
      %2 = stablehlo.add %a, %b : tensor<bf16>
      %3 = sdy.sharding_constraint %2 <@mesh, []> : tensor<bf16>
      stablehlo.return %3 : tensor<bf16>
    }) : (tensor<bf16>) -> tensor<bf16>
    sdy.return %1 : tensor<bf16>
  } : (tensor<bf16>) -> tensor<bf16>
  return %0 : tensor<bf16>
}
