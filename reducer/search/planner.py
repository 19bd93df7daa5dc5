"""Chooses what the next round tries."""

import functools
import weakref
from collections.abc import Callable, Sequence

from reducer.edit import StandIn
from reducer.editing.outline import Outline, deletion
from reducer.editing.view import View
from reducer.moves import DELETE_OPS, Move, Stage
from reducer.search.batches import choose_batch, try_batch
from reducer.search.memory import Lesson, Memory, Offer
from reducer.search.ranges import FEW, RangeSearch
from reducer.search.trial import Strategy

_STILL_LARGE = 16

Round = Callable[[], Strategy[Lesson]]
"""Starts a strategy afresh, so that the tree can replay it with other answers."""


class Planner:
    def __init__(self, moves: Sequence[Move]) -> None:
        self.errors: dict[str, str] = {}
        """The first exception of each move that raised one."""
        self._moves = moves
        self._listed = weakref.WeakKeyDictionary[View, dict[str, list[Offer]]]()

    def next_round(self, view: View, memory: Memory) -> Round | None:
        for stage in Stage:
            if stage is Stage.STRUCTURE and (ranges := self._ranges(view, memory)):
                return ranges
            if stage is Stage.LAST_RESORT and (ranges := self._ranges_with_casts(view, memory)):
                return ranges
            moves = [move for move in self._moves if move.stage is stage]
            if batch := self._batch(moves, view, memory, insist=False):
                return batch
        insisting = [move for move in self._moves if move.insists]
        return self._batch(insisting, view, memory, insist=True)

    def report(self, move: str, error: Exception) -> None:
        self.errors.setdefault(move, f"move {move}: {error!r}")

    def _ranges(self, view: View, memory: Memory) -> Round | None:
        if DELETE_OPS not in self._moves:
            return None
        outline = Outline(
            view,
            lambda op: (
                bool(memory.failures) and memory.has_failed(Offer(DELETE_OPS, deletion(op)), view)
            ),
        )
        if len(outline.parts) - len(outline.needed) <= FEW:
            return None
        preferred = (memory.stand_in,) if memory.stand_in else view.settings.stand_ins
        return lambda: RangeSearch(outline, preferred).run()

    def _ranges_with_casts(self, view: View, memory: Memory) -> Round | None:
        """So much may be left because the compiler or the test turned down our arguments."""
        has_choice = len(view.settings.stand_ins) > 1 and not memory.has_probed
        if not has_choice or DELETE_OPS not in self._moves or len(view.operations) < _STILL_LARGE:
            return None
        outline = Outline(view, lambda _: False)
        return lambda: RangeSearch(outline, (StandIn.CAST,)).probe()

    def _batch(self, moves: list[Move], view: View, memory: Memory, insist: bool) -> Round | None:
        offers = [
            offer
            for move in moves
            for offer in self._offers(move, view)
            if not memory.has_failed(offer, view, insist) and not memory.is_futile(offer)
        ]
        if insist and offers:
            # Oldest first, or each success would start the sweep again.
            offers = [max(offers, key=memory.size_at_failure)]
        return functools.partial(try_batch, choose_batch(offers, memory)) if offers else None

    def _offers(self, move: Move, view: View) -> list[Offer]:
        listed = self._listed.setdefault(view, {})
        if move.name not in listed:
            # Only this module loses the move: it may lie on a branch that is never taken.
            listed[move.name] = []
            try:
                edits = [edit for edit in move.edits(view) if edit.subject not in view.implied]
                listed[move.name] = [Offer(move, edit) for edit in edits]
            except Exception as error:
                self.report(move.name, error)
        return listed[move.name]
