"""An edit's chance of success: its move's own estimate, corrected by what the search has seen."""

from reducer.edit import Edit
from reducer.editing.slices import ends_block, is_irreplaceable
from reducer.editing.view import View
from reducer.ir.tree import Operation, walk
from reducer.moves import DELETE_OPS
from reducer.odds import LONG_SHOT
from reducer.search.history import Offer, SearchHistory

# An estimate counts as this many tries.
_PRIOR_WEIGHT = 4
# An edit is given up after this many misses and no success, on operations of one name or, for a
# long shot, on any.
_HOPELESS = 4


class Forecast:
    def __init__(self, view: View, history: SearchHistory) -> None:
        self._view, self._history = view, history
        self._needed = history.needed(view)
        self._around_needed = set(map(view.parent.get, self._needed))

    def odds(self, offer: Offer) -> float | None:
        """Return None for an edit that is not worth a run."""
        edit, view = offer.edit, self._view
        removes_culprit = _removes_culprit(edit, view)
        if removes_culprit and self._history.blame_holds:
            return None
        tallies = [self._history.tallies.get(group, (0, 0)) for group in offer.groups]
        if offer.move is DELETE_OPS:
            if edit.subject and self._is_inseparable(edit.subject):
                return None
            if edit.odds <= LONG_SHOT and edit.subject in self._around_needed:
                return None
        elif not offer.move.retried_at_fixed_point:
            is_plain = edit.subject and not edit.subject.regions
            counted = tallies[1:2] if edit.odds <= LONG_SHOT else tallies[2:] if is_plain else []
            if any(not successes and tries >= _HOPELESS for successes, tries in counted):
                return None
        if removes_culprit or self._strands_needed(edit) or self._splits_wrapper(offer):
            return min(edit.odds, LONG_SHOT)
        odds = edit.odds
        for successes, tries in tallies:
            odds = (odds * _PRIOR_WEIGHT + successes) / (_PRIOR_WEIGHT + tries)
        # What has failed once would spoil the batch of its untried siblings.
        is_retry = offer.key in self._history.failures and offer.move is not DELETE_OPS
        return min(odds, LONG_SHOT) if is_retry else odds

    def _is_inseparable(self, op: Operation) -> bool:
        """Its deletion waits for its users to go, or for natural placeholders."""
        view = self._view
        if view.context.natural or not view.context.ends_natural:
            return False
        used = [v for v in op.results if not view.terminators.issuperset(view.users.get(v, ()))]
        return ends_block(view, op) or any(is_irreplaceable(view, value) for value in used)

    def _strands_needed(self, edit: Edit) -> bool:
        """Say whether a needed operation loses its last use. Most passes would then drop it."""
        view = self._view
        if edit.keep_alive or edit.drop_values:
            return False
        lost = [(op, v) for op in edit.erase if isinstance(op, Operation) for v in op.operands]
        for op, gone in edit.drop_operands.items():
            lost += [(op, value) for at, value in enumerate(op.operands) if at in gone]
        return any(
            (source := view.definer.get(value)) in self._needed
            and source.operands
            and view.users[value] == [user]
            and value not in edit.substitute.values()
            for user, value in lost
        )

    def _splits_wrapper(self, offer: Offer) -> bool:
        op, view = offer.edit.subject, self._view
        if offer.move.name != "hoist" or not op or offer.edit.kind == "twice":
            return False
        lasts = (last for block in op.blocks for last in block.operations[-1:])
        return any(ends_block(view, one) for one in (op, *lasts))


def _removes_culprit(edit: Edit, view: View) -> bool:
    """Say whether the edit removes the last operation of the name that the failure gives."""
    if not view.culprit:
        return False
    if view.culprit in edit.rewrite:
        return all(op.name != view.culprit.name for op in walk(edit.rewrite[view.culprit]))
    return any(op in edit.erase for op in (view.culprit, *view.ancestors(view.culprit)))
