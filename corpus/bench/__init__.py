"""The benchmark. Every figure is taken from outside the program that it describes."""
