"""From what the user has to IR, and back."""
