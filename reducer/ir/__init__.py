"""The immutable tree of operations, and its generic text form."""
