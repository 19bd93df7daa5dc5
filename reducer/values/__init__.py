"""Reducing wrong code by the values that a program computes. Its modules load NumPy."""
