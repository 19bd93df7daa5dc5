"""The benchmark. corpus/README.md has its method."""
