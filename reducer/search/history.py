"""What a branch of the search has learnt."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from reducer.edit import Edit, Placeholder
from reducer.editing.index import Surroundings
from reducer.editing.view import View
from reducer.ir.tree import walk
from reducer.moves import DELETE_OPS, Move, Priority
from reducer.odds import LONG_SHOT

# A move's own odds count as this many tries. Never correcting them takes 4% more runs.
_PRIOR_WEIGHT = 2
# Long shots of a kind stop below these odds, which takes four misses and no success.
_HOPELESS = 0.06


class Offer(NamedTuple):
    move: Move
    edit: Edit

    @property
    def kind(self) -> tuple[str, str]:
        return self.move.name, self.edit.kind

    @property
    def key(self) -> Hashable:
        return self.kind, self.edit.subject and self.edit.subject.uid, self.edit.detail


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
    placeholder: Placeholder | None = None
    probed: bool = False
    is_natural: bool = False
    """The round has made the placeholders natural."""
    went_back: bool = False
    """For that, it returned to an earlier module, to which no failure so far applies."""
    ranges_raised: bool = False


@dataclass(frozen=True)
class SearchHistory:
    failures: Mapping[Hashable, _Circumstances] = field(default_factory=dict)
    tallies: Mapping[tuple[str, str], tuple[int, int]] = field(default_factory=dict)
    """Successes and tries by kind."""
    placeholder: Placeholder | None = None
    """The form that ranges have been deleted with."""
    ranges_raised: bool = False
    has_probed: bool = False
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
            return known.size == now.size or offer.edit.odds <= LONG_SHOT
        return bool(now.surroundings.users) or not known.surroundings.users

    def size_at_failure(self, offer: Offer) -> int:
        return self.failures[offer.key].size

    def is_futile(self, offer: Offer, view: View) -> bool:
        """Say whether this removes the culprit, or is a long shot of a kind that only misses."""
        if self.blame_holds and _removes_culprit(offer.edit, view):
            return True
        is_long_shot = offer.edit.odds <= LONG_SHOT and not offer.move.retried_at_fixed_point
        return is_long_shot and self.odds(offer, view) < _HOPELESS

    def odds(self, offer: Offer, view: View) -> float:
        if _removes_culprit(offer.edit, view):
            return min(offer.edit.odds, LONG_SHOT)
        successes, tries = self.tallies.get(offer.kind, (0, 0))
        return (offer.edit.odds * _PRIOR_WEIGHT + successes) / (_PRIOR_WEIGHT + tries)

    def after(self, outcome: Outcome, view: View) -> "SearchHistory":
        """`view` shows the module that the round ended with."""
        failures, tallies = dict(self.failures), dict(self.tallies)
        for offers, success in ((outcome.succeeded, 1), (outcome.failed, 0)):
            for offer in offers:
                successes, tries = tallies.get(offer.kind, (0, 0))
                tallies[offer.kind] = successes + success, tries + 1
        for offer in (*outcome.failed, *outcome.needed):
            failures[offer.key] = _circumstances(offer, view)
        if outcome.went_back or (outcome.probed and outcome.placeholder):
            # They were the old placeholder's fault.
            failures.clear()
        return SearchHistory(
            failures,
            tallies,
            outcome.placeholder or self.placeholder,
            self.ranges_raised or outcome.ranges_raised,
            self.has_probed or outcome.probed,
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


def _removes_culprit(edit: Edit, view: View) -> bool:
    """Say whether the edit removes the last operation of the name that the failure gives."""
    if not view.culprit:
        return False
    if view.culprit in edit.rewrite:
        return all(op.name != view.culprit.name for op in walk(edit.rewrite[view.culprit]))
    return any(op in edit.erase for op in (view.culprit, *view.ancestors(view.culprit)))


def _circumstances(offer: Offer, view: View) -> _Circumstances:
    subject = offer.edit.subject and view.by_uid.get(offer.edit.subject.uid)
    around = view.surroundings(subject) if subject else Surroundings((), ())
    return _Circumstances(around, view.bulk)
