func.func @f(%0: tensor<8xi16> {secret.secret}) -> tensor<8xi16> {
  %1 = arith.muli %0, %0 : tensor<8xi16>
  %2 = arith.muli %1, %1 : tensor<8xi16>
  %3 = arith.muli %2, %2 : tensor<8xi16>
  %4 = arith.muli %3, %3 : tensor<8xi16>
  %5 = arith.muli %4, %4 : tensor<8xi16>
  %6 = arith.muli %5, %5 : tensor<8xi16>
  %7 = arith.muli %6, %6 : tensor<8xi16>
  %8 = arith.muli %7, %7 : tensor<8xi16>
  %9 = arith.muli %8, %8 : tensor<8xi16>
  %10 = arith.muli %9, %9 : tensor<8xi16>
  %11 = arith.muli %10, %10 : tensor<8xi16>
  %12 = arith.muli %11, %11 : tensor<8xi16>
  return %12 : tensor<8xi16>
}
