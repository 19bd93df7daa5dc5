"""The four linalg transforms, as functions from an operation to an operation."""
