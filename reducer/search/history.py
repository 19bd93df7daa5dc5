"""What a branch of the search has learnt."""

import sys
from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from reducer.edit import Edit, Placeholder
from reducer.editing.index import Surroundings
from reducer.editing.outline import deletion
from reducer.editing.view import View
from reducer.ir.tree import Operation
from reducer.moves import DELETE_OPS, Move, Priority
from reducer.odds import LONG_SHOT

# The size that is recorded for a deletion which is only presumed to fail.
_UNTESTED = sys.maxsize


class _Key(NamedTuple):
    kind: tuple[str, str]
    uid: int | None
    detail: Hashable


class Offer(NamedTuple):
    move: Move
    edit: Edit

    @property
    def kind(self) -> tuple[str, str]:
        return self.move.name, self.edit.kind

    @property
    def groups(self) -> tuple[Hashable, Hashable, Hashable]:
        """Ever smaller groups of edits that tend to succeed alike."""
        edit = self.edit
        alike = self.move.name, edit.odds
        name = edit.subject and edit.subject.name
        choice = edit.detail if self.move.name == "forward" else None
        return alike, (alike, edit.kind), (alike, edit.kind, name, choice)

    @property
    def key(self) -> _Key:
        subject = self.edit.subject
        return _Key(self.kind, subject.uid if subject else None, self.edit.detail)


class _Circumstances(NamedTuple):
    surroundings: Surroundings
    size: int


@dataclass
class Outcome:
    """The outcome of one round."""

    succeeded: list[Offer] = field(default_factory=list)
    failed: list[Offer] = field(default_factory=list)
    needed: list[Offer] = field(default_factory=list)
    """Edits known to fail without having been tested alone. They say nothing about odds."""
    presumed: list[Offer] = field(default_factory=list)
    """Deletions that would very likely fail. They wait for the fixed point."""
    placeholder: Placeholder | None = None
    probed: bool = False
    is_natural: bool = False
    """The round has made the placeholders natural."""
    went_back: bool = False
    """For that, it returned to an earlier module, to which no failure so far applies."""
    ranges_raised: bool = False
    stalled: bool = False
    """No small window has kept the failure."""


@dataclass(frozen=True)
class SearchHistory:
    failures: Mapping[_Key, _Circumstances] = field(default_factory=dict)
    tallies: Mapping[Hashable, tuple[int, int]] = field(default_factory=dict)
    """Successes and tries by group."""
    placeholder: Placeholder | None = None
    """The form that ranges have been deleted with."""
    ranges_raised: bool = False
    has_probed: bool = False
    has_stalled: bool = False
    blame_holds: bool = False
    """The operation that the failure names was deleted once, and the failure went with it."""

    def has_failed(self, offer: Offer, view: View, at_fixed_point: bool = False) -> bool:
        known = self.failures.get(offer.key)
        if known is None:
            return False
        if offer.move.priority is Priority.DETAIL:
            return True
        now = _circumstances(offer, view)
        if not offer.move.retried_at_fixed_point:
            return known.surroundings == now.surroundings
        if at_fixed_point:
            is_long_shot = offer.edit.odds <= LONG_SHOT and known.size != _UNTESTED
            return known.size == now.size or is_long_shot
        return bool(now.surroundings.users) or not known.surroundings.users

    def needed(self, view: View) -> set[Operation]:
        """Return the operations that could not be deleted, and those around them."""
        subjects = (view.by_uid.get(key.uid) for key in self.failures if key.uid is not None)
        found = [
            op for op in subjects if op and self.has_failed(Offer(DELETE_OPS, deletion(op)), view)
        ]
        return {one for op in found for one in (op, *view.ancestors(op))}

    def size_at_failure(self, offer: Offer) -> int:
        return self.failures[offer.key].size if offer.key in self.failures else 0

    def after(self, outcome: Outcome, view: View) -> "SearchHistory":
        """`view` shows the module that the round ended with."""
        failures, tallies = dict(self.failures), dict(self.tallies)
        for offers, success in ((outcome.succeeded, 1), (outcome.failed, 0)):
            for offer in offers:
                for group in offer.groups:
                    successes, tries = tallies.get(group, (0, 0))
                    tallies[group] = successes + success, tries + 1
        for offer in (*outcome.failed, *outcome.needed):
            failures[offer.key] = _circumstances(offer, view)
        located = [
            Offer(DELETE_OPS, deletion(offer.edit.subject))
            for offer in (*outcome.succeeded, *outcome.failed)
            if offer.move.name == "slice" and offer.edit.subject
        ]
        for offer in (*outcome.presumed, *located):
            failures[offer.key] = _circumstances(offer, view)._replace(size=_UNTESTED)
        if outcome.went_back or (outcome.probed and outcome.placeholder):
            # They were the old placeholder's fault.
            failures.clear()
        return SearchHistory(
            failures,
            tallies,
            outcome.placeholder or self.placeholder,
            self.ranges_raised or outcome.ranges_raised,
            self.has_probed or outcome.probed,
            self.has_stalled or outcome.stalled,
            not outcome.went_back
            and (
                self.blame_holds
                or any(
                    _deletes_culprit(offer, view) for offer in (*outcome.failed, *outcome.needed)
                )
            ),
        )


def _deletes_culprit(offer: Offer, view: View) -> bool:
    subject = offer.edit.subject
    return bool(subject and subject.name == view.context.blamed and offer.move is DELETE_OPS)


def _circumstances(offer: Offer, view: View) -> _Circumstances:
    subject = offer.edit.subject and view.by_uid.get(offer.edit.subject.uid)
    if not subject:
        return _Circumstances(Surroundings((), ()), view.bulk)
    # Little but its own contents keeps a body from being hoisted.
    size = view.size.get(subject, 1) if offer.move.name == "hoist" else view.bulk
    return _Circumstances(view.surroundings(subject), size)
