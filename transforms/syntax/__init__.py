"""Custom syntax, in and out, mixed with generic operations."""
