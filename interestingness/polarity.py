"""Working out which exit status means "interesting", from the input and an empty module."""

from dataclasses import replace

from interestingness.run import Ending, Run
from interestingness.test import Polarity, Test


def infer_polarity(test: Test, on_input: Run, on_empty: Run) -> Polarity | None:
    """None where the two runs do not show that the input is the interesting one."""
    # What a script keeps to itself says nothing of what its exit status means.
    on_input, on_empty = replace(on_input, hidden=None), replace(on_empty, hidden=None)
    if on_empty.ending is not Ending.EXITED:
        return "nonzero" if on_input.status else "zero"
    shown = next(iter(test.failures(on_input)), None)
    shown_on_empty = {failure.signature for failure in test.failures(on_empty)}
    is_own = shown is not None and shown.signature not in shown_on_empty
    is_own_crash = shown is not None and shown.is_crash and is_own
    if on_input.status == 0:
        if on_empty.status == 0:
            return "zero" if is_own_crash else None
        # Some passes fail on an empty module and pass on a good file.
        return None if shown_on_empty and not shown else "zero"
    if on_empty.status == 0:
        return "nonzero"
    # If the empty module fails quietly, that status is a script's way to say "not interesting".
    if (is_own and shown_on_empty) or (is_own_crash and on_input.status != on_empty.status):
        return "nonzero"
    return None
