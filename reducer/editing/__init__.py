"""Looks at a module, and applies edits to it so that it stays whole."""
