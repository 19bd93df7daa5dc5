"""The crashes that one bug shows, where a bad pointer gives another stack from run to run."""

from collections.abc import Iterable

from interestingness.failure import Failure, Kind

# With this many there are probably more, so only what they have in common is compared.
_MOST_VARIANTS = 4
_NEARBY_FRAMES = 4


class Variants:
    def __init__(self, first: Failure) -> None:
        self._known = [first]

    @property
    def vary(self) -> bool:
        return len(self._known) > 1

    def has_message_of(self, shown: Failure) -> bool:
        return any(each.has_message_of(shown) for each in self._known)

    def matches(self, shown: Failure) -> bool:
        known = self._known
        if any(each.matches(shown) for each in known):
            return True
        if len(known) < _MOST_VARIANTS or not self.has_message_of(shown):
            return False
        stacks = [each.stack for each in known if each.stack] or [()]
        shared = (frame for frame in stacks[0] if all(frame in stack for stack in stacks))
        innermost = next(shared, None)
        return innermost is None or innermost in shown.stack

    def could_include(self, shown: Failure) -> bool:
        """Whether chance could turn the bug into this crash. Two failed checks are two bugs."""
        first = self._known[0]
        is_alike = _is_memory_fault(first) or _is_memory_fault(shown) or first.has_message_of(shown)
        return first.is_crash and shown.is_crash and is_alike

    def is_nearby(self, shown: Failure) -> bool:
        """Whether a crash looks like a variant, before any run has proved it to be one."""
        ours, theirs = (set(each.stack[:_NEARBY_FRAMES]) for each in (self._known[0], shown))
        return self.could_include(shown) and (bool(ours & theirs) or bool(ours) != bool(theirs))

    def add(self, crashes: Iterable[Failure]) -> None:
        """Add crashes that were seen on a file that has the bug."""
        for crash in crashes:
            if not self.matches(crash):
                self._known.append(crash)

    def are_too_many(self, crashes: list[Failure]) -> bool:
        """Whether these runs of one file differ so much that none need ever repeat."""
        return len({crash.signature for crash in crashes}) >= _MOST_VARIANTS - 1


def _is_memory_fault(failure: Failure) -> bool:
    return failure.kind in (Kind.SIGNAL, Kind.HEAP)
