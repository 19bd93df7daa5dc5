"""From many findings to one reproducer per bug."""
