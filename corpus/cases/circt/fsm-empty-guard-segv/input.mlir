module {
  fsm.machine @Rx(%arg0: i1, %arg1: i1, %arg2: i1) -> (i1, i8) attributes {initialState = "IDLE"} {
    %sh = fsm.variable "sh" {initValue = 0 : i8} : i8
    %n = fsm.variable "n" {initValue = 0 : i4} : i4
    %true = hw.constant true
    %false = hw.constant false
    %c0_i4 = hw.constant 0 : i4
    %c1_i4 = hw.constant 1 : i4
    %c-1_i4 = hw.constant -1 : i4
    fsm.state @IDLE output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @START guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
      }
      fsm.transition @IDLE guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @START output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @D0 guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
      }
      fsm.transition @START guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @D0 output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @D1 guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
        %0 = comb.extract %sh from 1 : (i8) -> i7
        %1 = comb.concat %arg0, %0 : i1, i7
        fsm.update %sh, %1 : i8
      }
      fsm.transition @D0 guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @D1 output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @D2 guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
        %0 = comb.extract %sh from 1 : (i8) -> i7
        %1 = comb.concat %arg0, %0 : i1, i7
        fsm.update %sh, %1 : i8
      }
      fsm.transition @D1 guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @D2 output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @D3 guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
        %0 = comb.extract %sh from 1 : (i8) -> i7
        %1 = comb.concat %arg0, %0 : i1, i7
        fsm.update %sh, %1 : i8
      }
      fsm.transition @D2 guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @D3 output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @D4 guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
        %0 = comb.extract %sh from 1 : (i8) -> i7
        %1 = comb.concat %arg0, %0 : i1, i7
        fsm.update %sh, %1 : i8
      }
      fsm.transition @D3 guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @D4 output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @D5 guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
        %0 = comb.extract %sh from 1 : (i8) -> i7
        %1 = comb.concat %arg0, %0 : i1, i7
        fsm.update %sh, %1 : i8
      }
      fsm.transition @D4 guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @D5 output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @D6 guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
        %0 = comb.extract %sh from 1 : (i8) -> i7
        %1 = comb.concat %arg0, %0 : i1, i7
        fsm.update %sh, %1 : i8
      }
      fsm.transition @D5 guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @D6 output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @D7 guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
        %0 = comb.extract %sh from 1 : (i8) -> i7
        %1 = comb.concat %arg0, %0 : i1, i7
        fsm.update %sh, %1 : i8
      }
      fsm.transition @D6 guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @D7 output {
      fsm.output %false, %sh : i1, i8
    } transitions {
      fsm.transition @PAR guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
        %0 = comb.extract %sh from 1 : (i8) -> i7
        %1 = comb.concat %arg0, %0 : i1, i7
        fsm.update %sh, %1 : i8
      }
      fsm.transition @D7 guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @PAR output {
      %0 = comb.parity %sh : i8
      %1 = comb.xor %0, %arg0 : i1
      fsm.output %1, %sh : i1, i8
    } transitions {
      fsm.transition @STOP guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
      }
      fsm.transition @PAR guard {
        fsm.return %arg1
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
    fsm.state @STOP output {
      fsm.output %true, %sh : i1, i8
    } transitions {
      fsm.transition @IDLE guard {
        %0 = comb.icmp eq %n, %c-1_i4 : i4
        %1 = comb.and %0, %arg1 : i1
        fsm.return %1
      } action {
        fsm.update %n, %c0_i4 : i4
      }
      fsm.transition @STOP guard {
        fsm.return
      } action {
        %0 = comb.add %n, %c1_i4 : i4
        fsm.update %n, %0 : i4
      }
    }
  }
  hw.module @Uart(in %clk : !seq.clock, in %rst : i1, in %rx : i1, in %tick : i1, in %strict : i1, out done : i1, out data : i8) {
    %0:2 = fsm.hw_instance "rx" @Rx(%rx, %tick, %strict), clock %clk, reset %rst : (i1, i1, i1) -> (i1, i8)
    hw.output %0#0, %0#1 : i1, i8
  }
}
