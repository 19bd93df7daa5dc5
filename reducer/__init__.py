"""A test-case reducer for MLIR."""
