func.func @price(%m: tensor<8xf32> {secret.secret}, %s: tensor<8xf32> {secret.secret}, %r: tensor<8xf32>, %k: tensor<8xf32> {secret.secret}) -> (tensor<8xf32>) {
  %1 = arith.constant dense<0.0000> : tensor<8xf32>
  %2 = arith.addf %m, %1 : tensor<8xf32>
  %3 = arith.constant dense<5.0000> : tensor<8xf32>
  %4 = arith.mulf %2, %3 : tensor<8xf32>
  %5 = math.tanh %4 {degree = 5 : i32} : tensor<8xf32>
  %6 = arith.constant dense<1.0000> : tensor<8xf32>
  %7 = arith.addf %5, %6 : tensor<8xf32>
  %8 = arith.mulf %7, %s : tensor<8xf32>
  %9 = arith.constant dense<-0.2500> : tensor<8xf32>
  %10 = arith.mulf %r, %9 : tensor<8xf32>
  %11 = math.exp %10 {degree = 3 : i32} : tensor<8xf32>
  %12 = arith.mulf %11, %k : tensor<8xf32>
  %13 = arith.subf %8, %12 : tensor<8xf32>
  %14 = arith.constant dense<0.0100> : tensor<8xf32>
  %15 = arith.addf %m, %14 : tensor<8xf32>
  %16 = arith.constant dense<3.3333> : tensor<8xf32>
  %17 = arith.mulf %15, %16 : tensor<8xf32>
  %18 = math.tanh %17 {degree = 5 : i32} : tensor<8xf32>
  %19 = arith.constant dense<1.0000> : tensor<8xf32>
  %20 = arith.addf %18, %19 : tensor<8xf32>
  %21 = arith.mulf %20, %s : tensor<8xf32>
  %22 = arith.constant dense<-0.5000> : tensor<8xf32>
  %23 = arith.mulf %r, %22 : tensor<8xf32>
  %24 = math.exp %23 {degree = 3 : i32} : tensor<8xf32>
  %25 = arith.mulf %24, %k : tensor<8xf32>
  %26 = arith.subf %21, %25 : tensor<8xf32>
  %27 = arith.addf %13, %26 : tensor<8xf32>
  %28 = arith.constant dense<0.0200> : tensor<8xf32>
  %29 = arith.addf %m, %28 : tensor<8xf32>
  %30 = arith.constant dense<2.5000> : tensor<8xf32>
  %31 = arith.mulf %29, %30 : tensor<8xf32>
  %32 = math.tanh %31 {degree = 5 : i32} : tensor<8xf32>
  %33 = arith.constant dense<1.0000> : tensor<8xf32>
  %34 = arith.addf %32, %33 : tensor<8xf32>
  %35 = arith.mulf %34, %s : tensor<8xf32>
  %36 = arith.constant dense<-0.7500> : tensor<8xf32>
  %37 = arith.mulf %r, %36 : tensor<8xf32>
  %38 = math.exp %37 {degree = 3 : i32} : tensor<8xf32>
  %39 = arith.mulf %38, %k : tensor<8xf32>
  %40 = arith.subf %35, %39 : tensor<8xf32>
  %41 = arith.addf %27, %40 : tensor<8xf32>
  %42 = arith.constant dense<0.0300> : tensor<8xf32>
  %43 = arith.addf %m, %42 : tensor<8xf32>
  %44 = arith.constant dense<2.0000> : tensor<8xf32>
  %45 = arith.mulf %43, %44 : tensor<8xf32>
  %46 = math.tanh %45 {degree = 5 : i32} : tensor<8xf32>
  %47 = arith.constant dense<1.0000> : tensor<8xf32>
  %48 = arith.addf %46, %47 : tensor<8xf32>
  %49 = arith.mulf %48, %s : tensor<8xf32>
  %50 = arith.constant dense<-1.0000> : tensor<8xf32>
  %51 = arith.mulf %r, %50 : tensor<8xf32>
  %52 = math.exp %51 {degree = 3 : i32} : tensor<8xf32>
  %53 = arith.mulf %52, %k : tensor<8xf32>
  %54 = arith.subf %49, %53 : tensor<8xf32>
  %55 = arith.addf %41, %54 : tensor<8xf32>
  %56 = arith.constant dense<0.0400> : tensor<8xf32>
  %57 = arith.addf %m, %56 : tensor<8xf32>
  %58 = arith.constant dense<1.6667> : tensor<8xf32>
  %59 = arith.mulf %57, %58 : tensor<8xf32>
  %60 = math.tanh %59 {degree = 5 : i32} : tensor<8xf32>
  %61 = arith.constant dense<1.0000> : tensor<8xf32>
  %62 = arith.addf %60, %61 : tensor<8xf32>
  %63 = arith.mulf %62, %s : tensor<8xf32>
  %64 = arith.constant dense<-1.2500> : tensor<8xf32>
  %65 = arith.mulf %r, %64 : tensor<8xf32>
  %66 = math.exp %65 {degree = 3 : i32} : tensor<8xf32>
  %67 = arith.mulf %66, %k : tensor<8xf32>
  %68 = arith.subf %63, %67 : tensor<8xf32>
  %69 = arith.addf %55, %68 : tensor<8xf32>
  %70 = arith.constant dense<0.0500> : tensor<8xf32>
  %71 = arith.addf %m, %70 : tensor<8xf32>
  %72 = arith.constant dense<1.4286> : tensor<8xf32>
  %73 = arith.mulf %71, %72 : tensor<8xf32>
  %74 = math.tanh %73 {degree = 5 : i32} : tensor<8xf32>
  %75 = arith.constant dense<1.0000> : tensor<8xf32>
  %76 = arith.addf %74, %75 : tensor<8xf32>
  %77 = arith.mulf %76, %s : tensor<8xf32>
  %78 = arith.constant dense<-1.5000> : tensor<8xf32>
  %79 = arith.mulf %r, %78 : tensor<8xf32>
  %80 = math.exp %79 {degree = 3 : i32} : tensor<8xf32>
  %81 = arith.mulf %80, %k : tensor<8xf32>
  %82 = arith.subf %77, %81 : tensor<8xf32>
  %83 = arith.addf %69, %82 : tensor<8xf32>
  %84 = arith.constant dense<0.0600> : tensor<8xf32>
  %85 = arith.addf %m, %84 : tensor<8xf32>
  %86 = arith.constant dense<1.2500> : tensor<8xf32>
  %87 = arith.mulf %85, %86 : tensor<8xf32>
  %88 = math.tanh %87 {degree = 5 : i32} : tensor<8xf32>
  %89 = arith.constant dense<1.0000> : tensor<8xf32>
  %90 = arith.addf %88, %89 : tensor<8xf32>
  %91 = arith.mulf %90, %s : tensor<8xf32>
  %92 = arith.constant dense<-1.7500> : tensor<8xf32>
  %93 = arith.mulf %r, %92 : tensor<8xf32>
  %94 = math.exp %93 {degree = 3 : i32} : tensor<8xf32>
  %95 = arith.mulf %94, %k : tensor<8xf32>
  %96 = arith.subf %91, %95 : tensor<8xf32>
  %97 = arith.addf %83, %96 : tensor<8xf32>
  %98 = arith.constant dense<0.0700> : tensor<8xf32>
  %99 = arith.addf %m, %98 : tensor<8xf32>
  %100 = arith.constant dense<1.1111> : tensor<8xf32>
  %101 = arith.mulf %99, %100 : tensor<8xf32>
  %102 = math.tanh %101 {degree = 5 : i32} : tensor<8xf32>
  %103 = arith.constant dense<1.0000> : tensor<8xf32>
  %104 = arith.addf %102, %103 : tensor<8xf32>
  %105 = arith.mulf %104, %s : tensor<8xf32>
  %106 = arith.constant dense<-2.0000> : tensor<8xf32>
  %107 = arith.mulf %r, %106 : tensor<8xf32>
  %108 = math.exp %107 {degree = 3 : i32} : tensor<8xf32>
  %109 = arith.mulf %108, %k : tensor<8xf32>
  %110 = arith.subf %105, %109 : tensor<8xf32>
  %111 = arith.addf %97, %110 : tensor<8xf32>
  return %111 : tensor<8xf32>
}
