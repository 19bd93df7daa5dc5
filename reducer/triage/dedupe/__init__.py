"""Decides which findings are one bug, and which of them are worth reducing."""
