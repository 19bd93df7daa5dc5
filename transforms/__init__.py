"""reduce-opt: a small optimizer on the reducer's IR."""
