"""The error whose message is meant for the user."""


class InputError(ValueError):
    """An input or an option that we cannot or will not work with."""
