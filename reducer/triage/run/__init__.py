"""Runs the compiler on one finding: to see how it fails, to reduce it, to check it again."""
