"""Finds the few parts that matter among many, by keeping ranges of them."""

import bisect
import itertools
from collections.abc import Iterable

from reducer.edit import Placeholder
from reducer.editing.outline import MANY_CALLEES, Outline, deletion
from reducer.moves import DELETE_OPS
from reducer.search.history import Offer, Outcome
from reducer.search.steps import USUAL_ODDS
from reducer.search.trial import Strategy, Trial

FEW = 12
"""This many parts or fewer are cheaper to try one by one."""

# Without this check, a window that has lost the failure is halved to its end: 4% more runs.
_MISSES_BEFORE_CHECK = 3
# Prefixes of fewer than four neighbours hardly ever keep the failure, so the lengths are 4, 16, 64.
_GROWTH = 4
# This guards against modules that the benchmark lacks, in which most is needed.
_MANY_NEEDED = 6
# A sample is worth its run if it is at most this share of the module.
_SMALL_SAMPLE = 1 / 4
# A candidate makes clear progress if it is at most this share of the module.
_CLEAR_PROGRESS = 2 / 3
# Among fewer parts, the neighbours of a needed one are searched at once.
_MANY_OPEN = 48


class RangeSearch:
    def __init__(self, outline: Outline, placeholders: tuple[Placeholder, ...]) -> None:
        self._outline = outline
        self._placeholders = placeholders
        self._placeholder = placeholders[0]
        self._outcome = Outcome()
        self._needed = set(outline.needed)
        self._open = [index for index in range(len(outline.parts)) if index not in self._needed]

    def run(self, may_stall: bool) -> Strategy[Outcome]:
        """With `may_stall`, give up at once if no small window keeps the failure."""
        size = self._outline.size(self._open)
        if not self._needed:
            for sample in self._outline.samples():
                if (yield from self._keep_if_small(sample, _SMALL_SAMPLE)):
                    return self._outcome
            yield from self._zoom_with_any_placeholder()
        elif not (yield from self._keep_context_of_needed()):
            is_first_round = len(self._placeholders) > 1
            if is_first_round and len(self._open) > _MANY_OPEN:
                yield from self._zoom_with_any_placeholder()
        if may_stall and self._outline.size(self._open) > max(_MANY_OPEN, _CLEAR_PROGRESS * size):
            return Outcome(stalled=True)
        # Once half is gone, a new outline is cheap and opens the regions that now matter.
        if self._outline.size(self._open) > size // 2 and not self._outcome.presumed:
            yield from self._find_next_needed()
            while len(self._open) > FEW:
                is_dense = len(self._outcome.needed + self._outcome.presumed) >= _MANY_NEEDED
                yield from self._sweep() if is_dense else self._find_next_needed()
            if len(self._open) > 2:
                # Often one part is all there is to it.
                yield from self._keep(())
        return self._outcome

    def probe(self) -> Strategy[Outcome]:
        """Spend a few runs on whether another placeholder deletes what the first could not."""
        yield from self._zoom(wholly=False)
        self._outcome.probed = True
        return self._outcome

    def _keep(self, indices: Iterable[int]) -> Strategy[bool]:
        kept = self._outline.completed([*indices, *self._needed])
        if kept.issuperset(self._open):
            return True
        edit = self._outline.keeping(kept, self._placeholder)
        accepted = yield Trial(DELETE_OPS.name, [edit], USUAL_ODDS)
        if accepted:
            self._open = [index for index in self._open if index in kept]
            self._outcome.placeholder = self._placeholder
        return accepted

    def _keep_if_small(self, indices: Iterable[int], share: float) -> Strategy[bool]:
        outline, among = self._outline, set(self._open)
        kept = outline.completed(outline.with_context(indices, among)) & among
        return outline.size(kept) <= share * outline.size(among) and (yield from self._keep(kept))

    def _keep_context_of_needed(self) -> Strategy[bool]:
        for placeholder in self._placeholders[:2]:
            self._placeholder = placeholder
            if (yield from self._keep_if_small(self._needed, _CLEAR_PROGRESS)):
                return True
        self._placeholder = self._placeholders[0]
        return False

    def _zoom_with_any_placeholder(self) -> Strategy[None]:
        count = len(self._open)
        if len(self._outline.callees) > MANY_CALLEES:
            # What a window calls may be most of the module, and most failures need none of it.
            yield from self._zoom(no_context=self._outline.callees)
            if len(self._open) < count:
                return
        yield from self._zoom()
        if len(self._open) == count and len(self._placeholders) > 1:
            first, self._placeholder = self._placeholders[:2]
            yield from self._zoom()
            # A few deletions do not show that the first form is the obstacle.
            if len(self._open) > count * _CLEAR_PROGRESS:
                self._placeholder, self._outcome.placeholder = first, None

    def _zoom(self, no_context: Iterable[int] = (), wholly: bool = True) -> Strategy[None]:
        """Halve a window, betting that the failure sits in one place.

        A miss is taken to mean the other half without testing it, so a step costs one run, and
        each candidate is only as large as its window.
        """
        window, count, hits, misses = self._open, len(self._open), 0, 0
        while len(window) > 1 or misses:
            checking = misses >= _MISSES_BEFORE_CHECK or len(window) == 1
            # Hit after hit means that the failure occurs all over, so take longer steps.
            cut = len(window) if checking else self._cut(window, 2 ** -(hits + 1))
            among = set(self._open).difference(no_context)
            kept = self._outline.with_context(window[:cut], among, wholly)
            if (yield from self._keep(kept)):
                window, hits, misses = window[:cut], 0 if checking else hits + 1, 0
            elif checking:
                return
            else:
                window, hits, misses = window[cut:], 0, misses + 1
        # A larger part is opened by the next round.
        if len(self._open) < count and self._outline.size(window) <= FEW:
            self._mark_needed(window[0], self._outcome.presumed)

    def _cut(self, window: list[int], share: float) -> int:
        """Return how many parts make up this share of the window's suspicion."""
        sums = list(itertools.accumulate(self._outline.suspicion[index] for index in window))
        after = bisect.bisect(sums, share * sums[-1])
        # The part in which the share ends goes to the side that holds most of it.
        after += after > 0 and sums[after - 1] + sums[after] < 2 * share * sums[-1]
        return min(max(1, after), len(window) - 1)

    def _find_next_needed(self) -> Strategy[None]:
        """Find the shortest prefix that keeps the failure: its last part is needed.

        With nothing known the order is the file's, whose prefixes need no placeholders. Afterwards
        the parts nearest to the needed ones come first, and short prefixes are tried first.
        """
        galloping = bool(self._needed)
        order = self._outline.nearest_first(self._open, self._needed) if galloping else self._open
        failing, enough = -1 if galloping else 0, len(order)
        misses = 0
        while enough - failing > 1:
            length = (failing + enough) // 2
            if galloping:
                length = min(length, _GROWTH * max(1, failing))
            elif misses == _MISSES_BEFORE_CHECK and enough == len(order):
                # The last part is needed far more often than any other, as it gives the result.
                length = enough - 1
            if (yield from self._keep(order[:length])):
                enough, galloping = length, False
            else:
                failing, misses = length, misses + 1
        if enough:
            found, known = [order[enough - 1]], set(self._needed)
            self._mark_needed(found[0], self._outcome.needed)
            # Operations at both ends of a chain seldom fail without the links between them.
            for index in self._outline.path(known, found) or self._outline.path(found, known):
                self._mark_needed(index, self._outcome.presumed)

    def _sweep(self) -> Strategy[None]:
        """Delete ranges from the end, longer after a success and shorter after a failure.

        Where much is needed, that takes about a run for each part instead of a search for each.
        """
        length = 1
        while self._open:
            before, length = self._open, min(length, len(self._open))
            accepted = yield from self._keep(before[:-length])
            if accepted and len(self._open) < len(before):
                length *= 2
            elif length > 1:
                length //= 2
            else:
                self._mark_needed(before[-1], self._outcome.needed)

    def _mark_needed(self, index: int, record: list[Offer]) -> None:
        self._needed |= self._outline.completed([index])
        record.append(Offer(DELETE_OPS, deletion(self._outline.parts[index])))
        self._open = [index for index in self._open if index not in self._needed]
