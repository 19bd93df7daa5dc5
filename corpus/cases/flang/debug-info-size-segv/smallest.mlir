fir.global @_QMmEx : !fir.type<_QMmTt{p:!fir.boxproc<() -> ()>}>
