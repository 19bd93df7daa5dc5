"""Errors whose text is meant for the user."""


class InterestingnessError(Exception):
    """The test cannot be run or cannot be trusted."""


class Refusal(InterestingnessError):
    """The test does not show a failure on the input, so there is nothing to keep."""


class FailsOnAnything(Refusal):
    """The test fails on the input, but just so on an empty module."""


class AnswerChanged(InterestingnessError):
    """A file that passed the test no longer does."""
