"""The ways to make a module smaller."""
