"""What we know of particular dialects."""
