"""Failures of JAX and Triton that come without a test: a whole program, or a reproducer."""
