module @jit_qsim attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x4xf32>, %arg1: tensor<2x2x2x2xcomplex<f32>>) -> (tensor<16xcomplex<f32>> {jax.result_info = "result[0]"}, tensor<2x2x2x2xcomplex<f32>> {jax.result_info = "result[1]"}, tensor<f32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.slice %arg0 [0:1, 0:1] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %1 = stablehlo.reshape %0 : (tensor<1x1xf32>) -> tensor<f32>
    %2 = stablehlo.cosine %1 : tensor<f32>
    %3 = stablehlo.slice %arg0 [0:1, 0:1] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %4 = stablehlo.reshape %3 : (tensor<1x1xf32>) -> tensor<f32>
    %5 = stablehlo.sine %4 : tensor<f32>
    %6 = stablehlo.convert %5 : (tensor<f32>) -> tensor<complex<f32>>
    %cst = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %7 = stablehlo.multiply %cst, %6 : tensor<complex<f32>>
    %8 = stablehlo.convert %5 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_0 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %9 = stablehlo.multiply %cst_0, %8 : tensor<complex<f32>>
    %10 = stablehlo.convert %2 : (tensor<f32>) -> tensor<complex<f32>>
    %11 = stablehlo.broadcast_in_dim %10, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %12 = stablehlo.broadcast_in_dim %7, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %13 = stablehlo.concatenate %11, %12, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %14 = stablehlo.broadcast_in_dim %13, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %15 = stablehlo.broadcast_in_dim %9, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %16 = stablehlo.convert %2 : (tensor<f32>) -> tensor<complex<f32>>
    %17 = stablehlo.broadcast_in_dim %16, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %18 = stablehlo.concatenate %15, %17, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %19 = stablehlo.broadcast_in_dim %18, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %20 = stablehlo.concatenate %14, %19, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %21 = stablehlo.dot_general %20, %arg1, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %22 = stablehlo.slice %arg0 [0:1, 1:2] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %23 = stablehlo.reshape %22 : (tensor<1x1xf32>) -> tensor<f32>
    %24 = stablehlo.cosine %23 : tensor<f32>
    %25 = stablehlo.slice %arg0 [0:1, 1:2] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %26 = stablehlo.reshape %25 : (tensor<1x1xf32>) -> tensor<f32>
    %27 = stablehlo.sine %26 : tensor<f32>
    %28 = stablehlo.convert %27 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_1 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %29 = stablehlo.multiply %cst_1, %28 : tensor<complex<f32>>
    %30 = stablehlo.convert %27 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_2 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %31 = stablehlo.multiply %cst_2, %30 : tensor<complex<f32>>
    %32 = stablehlo.convert %24 : (tensor<f32>) -> tensor<complex<f32>>
    %33 = stablehlo.broadcast_in_dim %32, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %34 = stablehlo.broadcast_in_dim %29, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %35 = stablehlo.concatenate %33, %34, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %36 = stablehlo.broadcast_in_dim %35, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %37 = stablehlo.broadcast_in_dim %31, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %38 = stablehlo.convert %24 : (tensor<f32>) -> tensor<complex<f32>>
    %39 = stablehlo.broadcast_in_dim %38, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %40 = stablehlo.concatenate %37, %39, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %41 = stablehlo.broadcast_in_dim %40, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %42 = stablehlo.concatenate %36, %41, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %43 = stablehlo.dot_general %42, %21, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %44 = stablehlo.transpose %43, dims = [1, 0, 2, 3] : (tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %45 = stablehlo.slice %arg0 [0:1, 2:3] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %46 = stablehlo.reshape %45 : (tensor<1x1xf32>) -> tensor<f32>
    %47 = stablehlo.cosine %46 : tensor<f32>
    %48 = stablehlo.slice %arg0 [0:1, 2:3] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %49 = stablehlo.reshape %48 : (tensor<1x1xf32>) -> tensor<f32>
    %50 = stablehlo.sine %49 : tensor<f32>
    %51 = stablehlo.convert %50 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_3 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %52 = stablehlo.multiply %cst_3, %51 : tensor<complex<f32>>
    %53 = stablehlo.convert %50 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_4 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %54 = stablehlo.multiply %cst_4, %53 : tensor<complex<f32>>
    %55 = stablehlo.convert %47 : (tensor<f32>) -> tensor<complex<f32>>
    %56 = stablehlo.broadcast_in_dim %55, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %57 = stablehlo.broadcast_in_dim %52, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %58 = stablehlo.concatenate %56, %57, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %59 = stablehlo.broadcast_in_dim %58, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %60 = stablehlo.broadcast_in_dim %54, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %61 = stablehlo.convert %47 : (tensor<f32>) -> tensor<complex<f32>>
    %62 = stablehlo.broadcast_in_dim %61, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %63 = stablehlo.concatenate %60, %62, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %64 = stablehlo.broadcast_in_dim %63, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %65 = stablehlo.concatenate %59, %64, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %66 = stablehlo.dot_general %65, %44, contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %67 = stablehlo.transpose %66, dims = [1, 2, 0, 3] : (tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %68 = stablehlo.slice %arg0 [0:1, 3:4] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %69 = stablehlo.reshape %68 : (tensor<1x1xf32>) -> tensor<f32>
    %70 = stablehlo.cosine %69 : tensor<f32>
    %71 = stablehlo.slice %arg0 [0:1, 3:4] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %72 = stablehlo.reshape %71 : (tensor<1x1xf32>) -> tensor<f32>
    %73 = stablehlo.sine %72 : tensor<f32>
    %74 = stablehlo.convert %73 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_5 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %75 = stablehlo.multiply %cst_5, %74 : tensor<complex<f32>>
    %76 = stablehlo.convert %73 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_6 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %77 = stablehlo.multiply %cst_6, %76 : tensor<complex<f32>>
    %78 = stablehlo.convert %70 : (tensor<f32>) -> tensor<complex<f32>>
    %79 = stablehlo.broadcast_in_dim %78, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %80 = stablehlo.broadcast_in_dim %75, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %81 = stablehlo.concatenate %79, %80, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %82 = stablehlo.broadcast_in_dim %81, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %83 = stablehlo.broadcast_in_dim %77, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %84 = stablehlo.convert %70 : (tensor<f32>) -> tensor<complex<f32>>
    %85 = stablehlo.broadcast_in_dim %84, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %86 = stablehlo.concatenate %83, %85, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %87 = stablehlo.broadcast_in_dim %86, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %88 = stablehlo.concatenate %82, %87, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %89 = stablehlo.dot_general %88, %67, contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %90 = stablehlo.transpose %89, dims = [1, 2, 3, 0] : (tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %c = stablehlo.constant dense<1> : tensor<i32>
    %91 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %c_7 = stablehlo.constant dense<1> : tensor<i32>
    %92 = stablehlo.broadcast_in_dim %c_7, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %93 = stablehlo.concatenate %91, %92, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %cst_8 = stablehlo.constant dense<(-1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %94 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<complex<f32>>) -> tensor<2x2xcomplex<f32>>
    %95 = "stablehlo.scatter"(%90, %93, %94) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1]>, unique_indices = true}> ({
    ^bb0(%arg2: tensor<complex<f32>>, %arg3: tensor<complex<f32>>):
      %200 = stablehlo.multiply %arg2, %arg3 : tensor<complex<f32>>
      stablehlo.return %200 : tensor<complex<f32>>
    }) : (tensor<2x2x2x2xcomplex<f32>>, tensor<2xi32>, tensor<2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %96 = stablehlo.slice %arg0 [1:2, 0:1] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %97 = stablehlo.reshape %96 : (tensor<1x1xf32>) -> tensor<f32>
    %98 = stablehlo.cosine %97 : tensor<f32>
    %99 = stablehlo.slice %arg0 [1:2, 0:1] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %100 = stablehlo.reshape %99 : (tensor<1x1xf32>) -> tensor<f32>
    %101 = stablehlo.sine %100 : tensor<f32>
    %102 = stablehlo.convert %101 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_9 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %103 = stablehlo.multiply %cst_9, %102 : tensor<complex<f32>>
    %104 = stablehlo.convert %101 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_10 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %105 = stablehlo.multiply %cst_10, %104 : tensor<complex<f32>>
    %106 = stablehlo.convert %98 : (tensor<f32>) -> tensor<complex<f32>>
    %107 = stablehlo.broadcast_in_dim %106, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %108 = stablehlo.broadcast_in_dim %103, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %109 = stablehlo.concatenate %107, %108, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %110 = stablehlo.broadcast_in_dim %109, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %111 = stablehlo.broadcast_in_dim %105, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %112 = stablehlo.convert %98 : (tensor<f32>) -> tensor<complex<f32>>
    %113 = stablehlo.broadcast_in_dim %112, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %114 = stablehlo.concatenate %111, %113, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %115 = stablehlo.broadcast_in_dim %114, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %116 = stablehlo.concatenate %110, %115, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %117 = stablehlo.dot_general %116, %95, contracting_dims = [1] x [0], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %118 = stablehlo.slice %arg0 [1:2, 1:2] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %119 = stablehlo.reshape %118 : (tensor<1x1xf32>) -> tensor<f32>
    %120 = stablehlo.cosine %119 : tensor<f32>
    %121 = stablehlo.slice %arg0 [1:2, 1:2] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %122 = stablehlo.reshape %121 : (tensor<1x1xf32>) -> tensor<f32>
    %123 = stablehlo.sine %122 : tensor<f32>
    %124 = stablehlo.convert %123 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_11 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %125 = stablehlo.multiply %cst_11, %124 : tensor<complex<f32>>
    %126 = stablehlo.convert %123 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_12 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %127 = stablehlo.multiply %cst_12, %126 : tensor<complex<f32>>
    %128 = stablehlo.convert %120 : (tensor<f32>) -> tensor<complex<f32>>
    %129 = stablehlo.broadcast_in_dim %128, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %130 = stablehlo.broadcast_in_dim %125, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %131 = stablehlo.concatenate %129, %130, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %132 = stablehlo.broadcast_in_dim %131, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %133 = stablehlo.broadcast_in_dim %127, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %134 = stablehlo.convert %120 : (tensor<f32>) -> tensor<complex<f32>>
    %135 = stablehlo.broadcast_in_dim %134, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %136 = stablehlo.concatenate %133, %135, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %137 = stablehlo.broadcast_in_dim %136, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %138 = stablehlo.concatenate %132, %137, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %139 = stablehlo.dot_general %138, %117, contracting_dims = [1] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %140 = stablehlo.transpose %139, dims = [1, 0, 2, 3] : (tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %141 = stablehlo.slice %arg0 [1:2, 2:3] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %142 = stablehlo.reshape %141 : (tensor<1x1xf32>) -> tensor<f32>
    %143 = stablehlo.cosine %142 : tensor<f32>
    %144 = stablehlo.slice %arg0 [1:2, 2:3] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %145 = stablehlo.reshape %144 : (tensor<1x1xf32>) -> tensor<f32>
    %146 = stablehlo.sine %145 : tensor<f32>
    %147 = stablehlo.convert %146 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_13 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %148 = stablehlo.multiply %cst_13, %147 : tensor<complex<f32>>
    %149 = stablehlo.convert %146 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_14 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %150 = stablehlo.multiply %cst_14, %149 : tensor<complex<f32>>
    %151 = stablehlo.convert %143 : (tensor<f32>) -> tensor<complex<f32>>
    %152 = stablehlo.broadcast_in_dim %151, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %153 = stablehlo.broadcast_in_dim %148, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %154 = stablehlo.concatenate %152, %153, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %155 = stablehlo.broadcast_in_dim %154, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %156 = stablehlo.broadcast_in_dim %150, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %157 = stablehlo.convert %143 : (tensor<f32>) -> tensor<complex<f32>>
    %158 = stablehlo.broadcast_in_dim %157, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %159 = stablehlo.concatenate %156, %158, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %160 = stablehlo.broadcast_in_dim %159, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %161 = stablehlo.concatenate %155, %160, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %162 = stablehlo.dot_general %161, %140, contracting_dims = [1] x [2], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %163 = stablehlo.transpose %162, dims = [1, 2, 0, 3] : (tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %164 = stablehlo.slice %arg0 [1:2, 3:4] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %165 = stablehlo.reshape %164 : (tensor<1x1xf32>) -> tensor<f32>
    %166 = stablehlo.cosine %165 : tensor<f32>
    %167 = stablehlo.slice %arg0 [1:2, 3:4] : (tensor<2x4xf32>) -> tensor<1x1xf32>
    %168 = stablehlo.reshape %167 : (tensor<1x1xf32>) -> tensor<f32>
    %169 = stablehlo.sine %168 : tensor<f32>
    %170 = stablehlo.convert %169 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_15 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %171 = stablehlo.multiply %cst_15, %170 : tensor<complex<f32>>
    %172 = stablehlo.convert %169 : (tensor<f32>) -> tensor<complex<f32>>
    %cst_16 = stablehlo.constant dense<(-0.000000e+00,-1.000000e+00)> : tensor<complex<f32>>
    %173 = stablehlo.multiply %cst_16, %172 : tensor<complex<f32>>
    %174 = stablehlo.convert %166 : (tensor<f32>) -> tensor<complex<f32>>
    %175 = stablehlo.broadcast_in_dim %174, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %176 = stablehlo.broadcast_in_dim %171, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %177 = stablehlo.concatenate %175, %176, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %178 = stablehlo.broadcast_in_dim %177, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %179 = stablehlo.broadcast_in_dim %173, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %180 = stablehlo.convert %166 : (tensor<f32>) -> tensor<complex<f32>>
    %181 = stablehlo.broadcast_in_dim %180, dims = [] : (tensor<complex<f32>>) -> tensor<1xcomplex<f32>>
    %182 = stablehlo.concatenate %179, %181, dim = 0 : (tensor<1xcomplex<f32>>, tensor<1xcomplex<f32>>) -> tensor<2xcomplex<f32>>
    %183 = stablehlo.broadcast_in_dim %182, dims = [1] : (tensor<2xcomplex<f32>>) -> tensor<1x2xcomplex<f32>>
    %184 = stablehlo.concatenate %178, %183, dim = 0 : (tensor<1x2xcomplex<f32>>, tensor<1x2xcomplex<f32>>) -> tensor<2x2xcomplex<f32>>
    %185 = stablehlo.dot_general %184, %163, contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x2xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %186 = stablehlo.transpose %185, dims = [1, 2, 3, 0] : (tensor<2x2x2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %c_17 = stablehlo.constant dense<1> : tensor<i32>
    %187 = stablehlo.broadcast_in_dim %c_17, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %c_18 = stablehlo.constant dense<1> : tensor<i32>
    %188 = stablehlo.broadcast_in_dim %c_18, dims = [] : (tensor<i32>) -> tensor<1xi32>
    %189 = stablehlo.concatenate %187, %188, dim = 0 : (tensor<1xi32>, tensor<1xi32>) -> tensor<2xi32>
    %cst_19 = stablehlo.constant dense<(-1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %190 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<complex<f32>>) -> tensor<2x2xcomplex<f32>>
    %191 = "stablehlo.scatter"(%186, %189, %190) <{indices_are_sorted = true, scatter_dimension_numbers = #stablehlo.scatter<update_window_dims = [0, 1], inserted_window_dims = [0, 1], scatter_dims_to_operand_dims = [0, 1]>, unique_indices = true}> ({
    ^bb0(%arg2: tensor<complex<f32>>, %arg3: tensor<complex<f32>>):
      %200 = stablehlo.multiply %arg2, %arg3 : tensor<complex<f32>>
      stablehlo.return %200 : tensor<complex<f32>>
    }) : (tensor<2x2x2x2xcomplex<f32>>, tensor<2xi32>, tensor<2x2xcomplex<f32>>) -> tensor<2x2x2x2xcomplex<f32>>
    %192 = stablehlo.reshape %191 : (tensor<2x2x2x2xcomplex<f32>>) -> tensor<16xcomplex<f32>>
    %193 = call @cumprod(%192) : (tensor<16xcomplex<f32>>) -> tensor<16xcomplex<f32>>
    %194 = stablehlo.sign %191 : tensor<2x2x2x2xcomplex<f32>>
    %195 = stablehlo.slice %191 [0:1, 0:2, 0:2, 0:2] : (tensor<2x2x2x2xcomplex<f32>>) -> tensor<1x2x2x2xcomplex<f32>>
    %196 = stablehlo.reshape %195 : (tensor<1x2x2x2xcomplex<f32>>) -> tensor<2x2x2xcomplex<f32>>
    %197 = stablehlo.abs %196 : (tensor<2x2x2xcomplex<f32>>) -> tensor<2x2x2xf32>
    %198 = stablehlo.multiply %197, %197 : tensor<2x2x2xf32>
    %cst_20 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %199 = stablehlo.reduce(%198 init: %cst_20) applies stablehlo.add across dimensions = [0, 1, 2] : (tensor<2x2x2xf32>, tensor<f32>) -> tensor<f32>
    return %193, %194, %199 : tensor<16xcomplex<f32>>, tensor<2x2x2x2xcomplex<f32>>, tensor<f32>
  }
  func.func private @cumprod(%arg0: tensor<16xcomplex<f32>>) -> tensor<16xcomplex<f32>> {
    %0 = call @cumprod_0(%arg0) : (tensor<16xcomplex<f32>>) -> tensor<16xcomplex<f32>>
    return %0 : tensor<16xcomplex<f32>>
  }
  func.func private @cumprod_0(%arg0: tensor<16xcomplex<f32>>) -> tensor<16xcomplex<f32>> {
    %cst = stablehlo.constant dense<(1.000000e+00,0.000000e+00)> : tensor<complex<f32>>
    %0 = "stablehlo.reduce_window"(%arg0, %cst) <{base_dilations = array<i64: 1>, padding = dense<[[15, 0]]> : tensor<1x2xi64>, window_dilations = array<i64: 1>, window_dimensions = array<i64: 16>, window_strides = array<i64: 1>}> ({
    ^bb0(%arg1: tensor<complex<f32>>, %arg2: tensor<complex<f32>>):
      %1 = stablehlo.multiply %arg1, %arg2 : tensor<complex<f32>>
      stablehlo.return %1 : tensor<complex<f32>>
    }) : (tensor<16xcomplex<f32>>, tensor<complex<f32>>) -> tensor<16xcomplex<f32>>
    return %0 : tensor<16xcomplex<f32>>
  }
}
