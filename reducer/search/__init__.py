"""Decides which edits to test, and in what order."""
