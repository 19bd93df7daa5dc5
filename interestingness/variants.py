"""The forms that one failure takes on one file, from run to run.

A bad pointer gives another stack each time, and a pass that iterates over a hash map blames
another operation.
"""

from collections.abc import Iterable

from interestingness.failure import Failure

# With this many there are probably more, so only what they have in common is compared.
_MOST_VARIANTS = 4
_NEARBY_FRAMES = 3


class Variants:
    def __init__(self, first: Failure) -> None:
        self._known = [first]

    @property
    def vary(self) -> bool:
        return len(self._known) > 1

    def has_message_of(self, shown: Failure) -> bool:
        return any(each.has_message_of(shown) for each in self._known)

    def matches(self, shown: Failure, same_command: bool = False) -> bool:
        """Another command runs its passes from other frames, which may have no names.

        Where the stack is known to vary, its far frames prove nothing either.
        """
        known = self._known
        alike = (each for each in known if each.matches(shown))
        if any(not same_command or self.vary or each.has_callers_of(shown) for each in alike):
            return True
        if len(known) < _MOST_VARIANTS or not self.has_message_of(shown):
            return False
        if not shown.is_crash:
            return any(_name_one_operation(each, shown) for each in known)
        stacks = [each.stack for each in known if each.stack] or [()]
        shared = (frame for frame in stacks[0] if all(frame in stack for stack in stacks))
        innermost = next(shared, None)
        return innermost is None or innermost in shown.stack

    def could_include(self, shown: Failure) -> bool:
        """Whether chance could turn the failure into this one. Two failed checks are two bugs."""
        first = self._known[0]
        is_memory_fault = first.is_memory_fault or shown.is_memory_fault
        return first.has_message_of(shown) or (
            first.is_crash and shown.is_crash and is_memory_fault
        )

    def is_nearby(self, shown: Failure) -> bool:
        """Whether a possible variant is also a likely one, and so worth more runs."""
        first = self._known[0]
        if not first.is_crash:
            return _name_one_operation(first, shown)
        ours, theirs = (set(each.stack[:_NEARBY_FRAMES]) for each in (first, shown))
        # A crash that wrecks the stack leaves no frames to compare.
        return not (ours and ours.isdisjoint(theirs))

    def add(self, failures: Iterable[Failure]) -> None:
        """Add failures that were seen on a file that has the bug."""
        for failure in failures:
            if not self.matches(failure, same_command=True):
                self._known.append(failure)


def vary_widely(failures: list[Failure]) -> bool:
    """Whether these runs of one file differ so much that none need ever repeat."""
    return len({(each.signature, each.origins) for each in failures}) >= _MOST_VARIANTS - 1


def _name_one_operation(one: Failure, other: Failure) -> bool:
    return bool(one.operation) and one.operation == other.operation
