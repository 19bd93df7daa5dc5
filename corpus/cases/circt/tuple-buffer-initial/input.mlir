module {
  handshake.func @delay(%arg0: i32, %arg1: i1, %arg2: none, ...) -> (i32, none) attributes {argNames = ["x", "bank", "go"], resNames = ["out0", "out1"]} {
    %0:13 = fork [13] %arg2 : none
    %1:12 = fork [12] %arg1 : i1
    %2 = constant %0#0 {value = 0 : i32} : i32
    %3:2 = fork [2] %1#0 : i1
    %trueResult, %falseResult = cond_br %3#0, %arg0 : i32
    %4 = buffer [1] seq %trueResult : i32
    %5 = pack %4, %2 : tuple<i32, i32>
    %6 = buffer [2] seq %5 : tuple<i32, i32>
    %7:2 = unpack %6 : tuple<i32, i32>
    sink %7#1 : i32
    %8 = mux %3#1 [%falseResult, %7#0] : i1, i32
    %9 = constant %0#1 {value = 7 : i32} : i32
    %10:2 = fork [2] %1#1 : i1
    %trueResult_0, %falseResult_1 = cond_br %10#0, %8 : i32
    %11 = buffer [2] seq %trueResult_0 : i32
    %12 = pack %11, %9 : tuple<i32, i32>
    %13 = buffer [2] seq %12 : tuple<i32, i32>
    %14:2 = unpack %13 : tuple<i32, i32>
    sink %14#1 : i32
    %15 = mux %10#1 [%falseResult_1, %14#0] : i1, i32
    %16 = constant %0#2 {value = 14 : i32} : i32
    %17:2 = fork [2] %1#2 : i1
    %trueResult_2, %falseResult_3 = cond_br %17#0, %15 : i32
    %18 = buffer [3] seq %trueResult_2 : i32
    %19 = pack %18, %16 : tuple<i32, i32>
    %20 = buffer [2] seq %19 : tuple<i32, i32>
    %21:2 = unpack %20 : tuple<i32, i32>
    sink %21#1 : i32
    %22 = mux %17#1 [%falseResult_3, %21#0] : i1, i32
    %23 = constant %0#3 {value = 21 : i32} : i32
    %24:2 = fork [2] %1#3 : i1
    %trueResult_4, %falseResult_5 = cond_br %24#0, %22 : i32
    %25 = buffer [1] seq %trueResult_4 {initValues = [0]} : i32
    %26 = pack %25, %23 : tuple<i32, i32>
    %27 = buffer [2] seq %26 : tuple<i32, i32>
    %28:2 = unpack %27 : tuple<i32, i32>
    sink %28#1 : i32
    %29 = mux %24#1 [%falseResult_5, %28#0] : i1, i32
    %30 = constant %0#4 {value = 28 : i32} : i32
    %31:2 = fork [2] %1#4 : i1
    %trueResult_6, %falseResult_7 = cond_br %31#0, %29 : i32
    %32 = buffer [2] seq %trueResult_6 : i32
    %33 = pack %32, %30 : tuple<i32, i32>
    %34 = buffer [2] seq %33 : tuple<i32, i32>
    %35:2 = unpack %34 : tuple<i32, i32>
    sink %35#1 : i32
    %36 = mux %31#1 [%falseResult_7, %35#0] : i1, i32
    %37 = constant %0#5 {value = 35 : i32} : i32
    %38:2 = fork [2] %1#5 : i1
    %trueResult_8, %falseResult_9 = cond_br %38#0, %36 : i32
    %39 = buffer [3] seq %trueResult_8 : i32
    %40 = pack %39, %37 : tuple<i32, i32>
    %41 = buffer [2] seq %40 : tuple<i32, i32>
    %42:2 = unpack %41 : tuple<i32, i32>
    sink %42#1 : i32
    %43 = mux %38#1 [%falseResult_9, %42#0] : i1, i32
    %44 = constant %0#6 {value = 42 : i32} : i32
    %45:2 = fork [2] %1#6 : i1
    %trueResult_10, %falseResult_11 = cond_br %45#0, %43 : i32
    %46 = buffer [1] seq %trueResult_10 : i32
    %47 = pack %46, %44 : tuple<i32, i32>
    %48 = buffer [2] seq %47 : tuple<i32, i32>
    %49:2 = unpack %48 : tuple<i32, i32>
    sink %49#1 : i32
    %50 = mux %45#1 [%falseResult_11, %49#0] : i1, i32
    %51 = constant %0#7 {value = 49 : i32} : i32
    %52:2 = fork [2] %1#7 : i1
    %trueResult_12, %falseResult_13 = cond_br %52#0, %50 : i32
    %53 = buffer [2] seq %trueResult_12 : i32
    %54 = pack %53, %51 : tuple<i32, i32>
    %55 = buffer [2] seq %54 : tuple<i32, i32>
    %56:2 = unpack %55 : tuple<i32, i32>
    sink %56#1 : i32
    %57 = mux %52#1 [%falseResult_13, %56#0] : i1, i32
    %58 = constant %0#8 {value = 56 : i32} : i32
    %59:2 = fork [2] %1#8 : i1
    %trueResult_14, %falseResult_15 = cond_br %59#0, %57 : i32
    %60 = buffer [3] seq %trueResult_14 : i32
    %61 = pack %60, %58 : tuple<i32, i32>
    %62 = buffer [2] seq %61 {initValues = [0, 0]} : tuple<i32, i32>
    %63:2 = unpack %62 : tuple<i32, i32>
    sink %63#1 : i32
    %64 = mux %59#1 [%falseResult_15, %63#0] : i1, i32
    %65 = constant %0#9 {value = 63 : i32} : i32
    %66:2 = fork [2] %1#9 : i1
    %trueResult_16, %falseResult_17 = cond_br %66#0, %64 : i32
    %67 = buffer [1] seq %trueResult_16 : i32
    %68 = pack %67, %65 : tuple<i32, i32>
    %69 = buffer [2] seq %68 : tuple<i32, i32>
    %70:2 = unpack %69 : tuple<i32, i32>
    sink %70#1 : i32
    %71 = mux %66#1 [%falseResult_17, %70#0] : i1, i32
    %72 = constant %0#10 {value = 70 : i32} : i32
    %73:2 = fork [2] %1#10 : i1
    %trueResult_18, %falseResult_19 = cond_br %73#0, %71 : i32
    %74 = buffer [2] seq %trueResult_18 : i32
    %75 = pack %74, %72 : tuple<i32, i32>
    %76 = buffer [2] seq %75 : tuple<i32, i32>
    %77:2 = unpack %76 : tuple<i32, i32>
    sink %77#1 : i32
    %78 = mux %73#1 [%falseResult_19, %77#0] : i1, i32
    %79 = constant %0#11 {value = 77 : i32} : i32
    %80:2 = fork [2] %1#11 : i1
    %trueResult_20, %falseResult_21 = cond_br %80#0, %78 : i32
    %81 = buffer [3] seq %trueResult_20 : i32
    %82 = pack %81, %79 : tuple<i32, i32>
    %83 = buffer [2] seq %82 : tuple<i32, i32>
    %84:2 = unpack %83 : tuple<i32, i32>
    sink %84#1 : i32
    %85 = mux %80#1 [%falseResult_21, %84#0] : i1, i32
    return %85, %0#12 : i32, none
  }
}
