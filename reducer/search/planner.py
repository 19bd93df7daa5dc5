"""Chooses what the next round tries. All code of moves runs from here, where it may raise."""

import functools
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from reducer.edit import Placeholder
from reducer.editing.apply import apply
from reducer.editing.outline import Outline, deletion
from reducer.editing.view import View
from reducer.ir.tree import Operation
from reducer.moves import DELETE_OPS, Move, Priority
from reducer.search.batches import choose_batch, try_batch
from reducer.search.candidate import Candidate
from reducer.search.history import Offer, Outcome, SearchHistory
from reducer.search.ranges import FEW, RangeSearch
from reducer.search.trial import Strategy, Trial

_STILL_LARGE = 16

Round = Callable[[], Strategy[Outcome]]
"""Starts a strategy afresh, so that the tree can replay it with other answers."""


class Planner:
    def __init__(self, moves: Sequence[Move]) -> None:
        self.errors: dict[str, str] = {}
        """The first exception of each move that raised one."""
        self._moves = moves
        self._listed = weakref.WeakKeyDictionary[View, dict[str, list[Offer]]]()

    def next_round(self, view: View, history: SearchHistory) -> Round | None:
        range_rounds = {Priority.STRUCTURE: _ranges, Priority.LAST_RESORT: _ranges_with_casts}
        for priority in Priority:
            if priority in range_rounds and (
                ranges := self._guarded(range_rounds[priority], view, history)
            ):
                return ranges
            moves = [move for move in self._moves if move.priority is priority]
            if batch := self._batch(moves, view, history, at_fixed_point=False):
                return batch
        retried = [move for move in self._moves if move.retried_at_fixed_point]
        return self._batch(retried, view, history, at_fixed_point=True)

    def build(self, view: View, trial: Trial, best: Candidate) -> Candidate | None:
        """Return the trial's candidate, unless it can be turned down without a test run."""
        with self._reporting(trial.move):
            module = apply(view, trial.edits)
            if module and (candidate := Candidate(module)) < best and candidate.text:
                return candidate
        return None

    @contextmanager
    def _reporting(self, move: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.errors.setdefault(move, f"move {move}: {error!r}")

    def _guarded(
        self,
        plan: Callable[[View, SearchHistory], Round | None],
        view: View,
        history: SearchHistory,
    ) -> Round | None:
        """If the search by ranges raises, single deletions take over."""

        def run(start: Round) -> Strategy[Outcome]:
            with self._reporting(DELETE_OPS.name):
                return (yield from start())
            return Outcome(ranges_raised=True)

        if DELETE_OPS in self._moves and not history.ranges_raised:
            with self._reporting(DELETE_OPS.name):
                if start := plan(view, history):
                    return functools.partial(run, start)
        return None

    def _batch(
        self, moves: list[Move], view: View, history: SearchHistory, at_fixed_point: bool
    ) -> Round | None:
        offers = [
            offer
            for move in moves
            for offer in self._offers(move, view)
            if not history.has_failed(offer, view, at_fixed_point) and not history.is_futile(offer)
        ]
        if at_fixed_point and offers:
            # Oldest first, or each success would start the sweep again.
            offers = [max(offers, key=history.size_at_failure)]
        return functools.partial(try_batch, choose_batch(offers, history)) if offers else None

    def _offers(self, move: Move, view: View) -> list[Offer]:
        listed = self._listed.setdefault(view, {})
        if move.name not in listed:
            # Only this module loses the move: it may lie on a branch that is never taken.
            listed[move.name] = []
            with self._reporting(move.name):
                allowed = filter(view.context.policy.allows, move.edits(view))
                edits = [edit for edit in allowed if edit.subject not in view.implied]
                listed[move.name] = [_checked(Offer(move, edit)) for edit in edits]
        return listed[move.name]


def _checked(offer: Offer) -> Offer:
    """Raise now, when the move can be blamed, what a malformed edit would raise in a batch."""
    hash((offer.key, *offer.edit.claims()))
    if not 0 <= offer.edit.odds <= 1:
        raise ValueError(f"odds of {offer.edit.odds} are not between 0 and 1")
    return offer


def _ranges(view: View, history: SearchHistory) -> Round | None:
    def is_needed(op: Operation) -> bool:
        return bool(history.failures) and history.has_failed(Offer(DELETE_OPS, deletion(op)), view)

    outline = Outline(view, is_needed)
    if len(outline.parts) - len(outline.needed) <= FEW:
        return None
    preferred = (history.placeholder,) if history.placeholder else view.context.placeholders
    return lambda: RangeSearch(outline, preferred).run()


def _ranges_with_casts(view: View, history: SearchHistory) -> Round | None:
    """So much may be left because the compiler or the test turned down our arguments."""
    has_choice = len(view.context.placeholders) > 1 and not history.has_probed
    if not has_choice or len(view.operations) < _STILL_LARGE:
        return None
    outline = Outline(view, lambda _: False)
    return lambda: RangeSearch(outline, (Placeholder.CAST,)).probe()
