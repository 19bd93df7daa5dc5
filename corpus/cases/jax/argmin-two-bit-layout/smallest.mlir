func.func @main(%x: tensor<2xui2>, %y: tensor<2xi32>, %p: tensor<ui2>, %q: tensor<i32>) -> tensor<i32> {
  %0:2 = stablehlo.reduce(%x init: %p), (%y init: %q) across dimensions = [0] : (tensor<2xui2>, tensor<2xi32>, tensor<ui2>, tensor<i32>) -> (tensor<ui2>, tensor<i32>)
   reducer(%a: tensor<ui2>, %b: tensor<ui2>) (%i: tensor<i32>, %j: tensor<i32>) {
    %1 = stablehlo.compare LT, %a, %b, UNSIGNED : (tensor<ui2>, tensor<ui2>) -> tensor<i1>
    %2 = stablehlo.select %1, %i, %j : tensor<i1>, tensor<i32>
    stablehlo.return %a, %2 : tensor<ui2>, tensor<i32>
  }
  return %0#1 : tensor<i32>
}
