fsm.machine @m() attributes {initialState = "A"} {
  fsm.state @A transitions {
    fsm.transition @B guard {
      fsm.return
    }
  }
  fsm.state @B
}
