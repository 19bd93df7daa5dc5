"""A mutable view of one function, and the drivers that apply patterns to it."""
