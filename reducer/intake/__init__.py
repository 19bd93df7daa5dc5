"""From what the user has (a file, reproducer, log or bytecode) to generic form, and back."""
