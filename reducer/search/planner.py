"""Chooses what the next round tries. All code of moves runs from here, where it may raise."""

import functools
import weakref
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from reducer.edit import Edit, Placeholder
from reducer.editing.apply import apply
from reducer.editing.outline import LARGE_SHARE, Outline
from reducer.editing.view import View
from reducer.ir.tree import Module
from reducer.moves import DELETE_OPS, PLUGIN_GROUP, Move, Priority
from reducer.odds import LONG_SHOT, NEARLY_CERTAIN
from reducer.plugins import load_plugins
from reducer.search.batches import try_likeliest
from reducer.search.candidate import Candidate
from reducer.search.forecast import Forecast
from reducer.search.history import Offer, Outcome, SearchHistory
from reducer.search.natural import make_natural
from reducer.search.ranges import FEW, RangeSearch
from reducer.search.trial import Strategy, Trial

# In smaller modules, a probe or a flattening costs more runs than it saves.
_STILL_LARGE = 28
# Flattening takes a run for each level. Deeper nesting is left to the batches of hoists.
_DEEPEST_TO_FLATTEN = 16
# Vetting an edit builds the whole module once more.
_MOST_TO_VET = 200

Round = Callable[[], Strategy[Outcome]]
"""Starts a strategy afresh, so that the tree can replay it with other answers."""
_Plan = Callable[[View, SearchHistory], Round | None]


class Planner:
    def __init__(self, moves: Sequence[Move], original: Candidate, ranges_above: int = 0) -> None:
        """Ranges are deleted only from a module with more operations than `ranges_above`."""
        self.errors: dict[str, str] = {}
        """The first exception of each move that raised one."""
        self.original = original
        self._moves, self._ranges_above = moves, ranges_above
        self._listed = weakref.WeakKeyDictionary[View, dict[str, list[Offer]]]()

    def next_round(
        self, view: View, history: SearchHistory, earlier: Sequence[Module]
    ) -> Round | None:
        """`earlier` are some of the modules that the search has passed through."""
        for priority in Priority:
            is_large = len(view.operations) > self._ranges_above
            if priority is Priority.STRUCTURE and (flattening := self._flattening(view, history)):
                return flattening
            plan = _RANGE_ROUNDS.get(priority) if is_large else None
            if plan and (ranges := self._guarded(plan, view, history)):
                return ranges
            # Types are still the input's here, so the input shows how to make each.
            if priority is Priority.DETAIL and view.context.ends_natural > view.context.natural:
                return functools.partial(make_natural, view, earlier, self.original)
            moves = [move for move in self._moves if move.priority is priority]
            if batch := self._batch(moves, view, history, at_fixed_point=False):
                return batch
        retried = [move for move in self._moves if move.retried_at_fixed_point]
        return self._batch(retried, view, history, at_fixed_point=True)

    def build(self, view: View, trial: Trial, best: Candidate) -> Candidate | None:
        """Return the trial's candidate, unless it can be turned down without a test run."""
        with self._reporting(trial.move):
            if not (module := apply(view, trial.edits)):
                return None
            candidate = Candidate(module)
            if trial.may_grow:
                is_allowed = not self.original < candidate
            else:
                is_allowed = candidate < best and _keeps_conventions(view, module, trial.edits)
            # Fewer operations can take more tokens, as where a long type is repeated.
            if is_allowed and (trial.may_grow or view.context.natural):
                is_allowed = not candidate.has_more_tokens_than(self.original)
            if is_allowed and candidate.text:
                return candidate
        return None

    def _is_viable(self, view: View, offer: Offer) -> bool:
        """Say whether an edit is worth a place in a batch. In a large module, that is not known."""
        edits, is_natural = [offer.edit], view.context.natural
        if len(view.operations) > _MOST_TO_VET or (offer.edit.only_erases and not is_natural):
            return True
        with self._reporting(offer.move.name):
            if not (module := apply(view, edits)):
                return False
            # A deleted producer may just come back as a placeholder.
            if is_natural and not Candidate(module) < Candidate(view.module):
                return False
            return _keeps_conventions(view, module, edits)
        return False

    @contextmanager
    def _reporting(self, move: str) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            self.errors.setdefault(move, f"move {move}: {error!r}")

    def _guarded(self, plan: _Plan, view: View, history: SearchHistory) -> Round | None:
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

    def _flattening(self, view: View, history: SearchHistory) -> Round | None:
        """Inside a callee or a loop, a deletion leaves a constant and dead code, which hide most
        failures. So where ranges have stalled, calls are inlined and large bodies hoisted first."""
        if not history.has_stalled or len(view.operations) < _STILL_LARGE:
            return None
        large = {op for op, size in view.size.items() if size > LARGE_SHARE * len(view.operations)}
        if len(large) > _DEEPEST_TO_FLATTEN:
            return None
        rated = [
            (offer, NEARLY_CERTAIN if move.name == "inline" else LONG_SHOT)
            for move in self._moves
            if move.name in ("inline", "hoist")
            for offer in self._offers(move, view)
            if offer.key not in history.failures
            if move.name == "inline" or offer.edit.subject in large
        ]
        return self._round(view, rated)

    def _batch(
        self, moves: list[Move], view: View, history: SearchHistory, at_fixed_point: bool
    ) -> Round | None:
        forecast = Forecast(view, history)
        rated = [
            (offer, odds)
            for move in moves
            for offer in self._offers(move, view)
            if not history.has_failed(offer, view, at_fixed_point)
            and (odds := forecast.odds(offer)) is not None
        ]
        if at_fixed_point and rated:
            # Oldest first, or each success would start the sweep again.
            rated = [max(rated, key=lambda one: history.size_at_failure(one[0]))]
        return self._round(view, rated)

    def _round(self, view: View, rated: list[tuple[Offer, float]]) -> Round | None:
        if not rated:
            return None
        # Each replay of the round asks again.
        is_viable = functools.cache(functools.partial(self._is_viable, view))
        return functools.partial(try_likeliest, rated, is_viable)

    def _offers(self, move: Move, view: View) -> list[Offer]:
        listed = self._listed.setdefault(view, {})
        if move.name not in listed:
            # Only this module loses the move: it may lie on a branch that is never taken.
            listed[move.name] = []
            with self._reporting(move.name):
                allowed = filter(view.context.policy.allows, move.edits(view))
                edits = [edit for edit in allowed if edit.subject not in view.implied]
                if move in load_plugins(PLUGIN_GROUP, Move)[0]:
                    # Its author knows the dialect better than the input can show it.
                    edits = [replace(edit, drops_optional=True) for edit in edits]
                listed[move.name] = [_checked(Offer(move, edit)) for edit in edits]
        return listed[move.name]


def _checked(offer: Offer) -> Offer:
    """Raise now, when the move can be blamed, what a malformed edit would raise in a batch."""
    hash((offer.key, *offer.edit.claims()))
    if not 0 <= offer.edit.odds <= 1:
        raise ValueError(f"odds of {offer.edit.odds} are not between 0 and 1")
    return offer


def _ranges(view: View, history: SearchHistory) -> Round | None:
    outline = Outline(view, history.needed(view).__contains__)
    if len(outline.parts) - len(outline.needed) <= FEW:
        return None
    preferred = (history.placeholder,) if history.placeholder else view.context.placeholders
    return lambda: RangeSearch(outline, preferred).run(may_stall=not history.has_stalled)


def _ranges_with_last_form(view: View, history: SearchHistory) -> Round | None:
    """So much may be left because the compiler or the test turned down our other placeholders."""
    has_choice = len(view.context.placeholders) > 1 and not history.has_probed
    if not has_choice or len(view.operations) < _STILL_LARGE:
        return None
    outline = Outline(view, lambda _: False)
    form = Placeholder.OPAQUE if view.context.natural else Placeholder.CAST
    return lambda: RangeSearch(outline, (form,)).probe()


_RANGE_ROUNDS = {Priority.STRUCTURE: _ranges, Priority.LAST_RESORT: _ranges_with_last_form}


def _keeps_conventions(view: View, module: Module, edits: Sequence[Edit]) -> bool:
    conventions = view.context.conventions
    if not conventions or all(edit.only_erases for edit in edits):
        return True
    after = View(module, view.context)
    if view.context.natural and conventions.count_foreign(after) > conventions.count_foreign(view):
        return False
    return not conventions.check or conventions.check.passes(view, after, edits)
