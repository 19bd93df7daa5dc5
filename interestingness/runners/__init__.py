"""`reduce-run`: compile and run a program's entry function, and print its results."""
