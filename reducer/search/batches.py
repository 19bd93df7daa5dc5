"""Tests likely edits together, and splits them only on failure."""

import math
from collections.abc import Callable, Hashable, Sequence

from reducer.search.history import Offer, Outcome
from reducer.search.trial import Strategy, Trial

# A run teaches most when either answer is as likely. Edits tend to succeed together, so their
# odds multiply to less than the true chance. Batches without this bound take 10% more runs.
_TARGET_ODDS = 0.2

_Batch = list[tuple[Offer, float]]


def try_likeliest(
    offers: Sequence[tuple[Offer, float]], is_viable: Callable[[Offer], bool]
) -> Strategy[Outcome]:
    """Accept a whole batch, or find one edit that fails and accept those before it.

    Each offer comes with its odds. An edit that is not viable would fail its batch, so it is
    ruled out beforehand.
    """
    outcome = Outcome()
    ranked = sorted(offers, key=lambda one: -one[1])
    batch: _Batch = []
    claimed: set[Hashable] = set()
    joint = 1.0
    for offer, odds in ranked:
        if batch and (joint * odds < _TARGET_ODDS or batch[0][0].edit.replacement):
            break
        claims = set(offer.edit.claims())
        if batch and (offer.edit.replacement or not claimed.isdisjoint(claims)):
            continue
        if is_viable(offer):
            batch.append((offer, odds))
            claimed |= claims
            joint *= odds
        else:
            outcome.needed.append(offer)
    return (yield from _try_batch(batch, outcome)) if batch else outcome


def _try_batch(batch: _Batch, outcome: Outcome) -> Strategy[Outcome]:
    def attempt(part: _Batch, odds: float) -> Strategy[bool]:
        offers = [offer for offer, _ in part]
        edits = [offer.edit for offer in (*outcome.succeeded, *offers)]
        accepted = yield Trial(offers[-1].move.name, edits, odds)
        if accepted:
            outcome.succeeded += offers
        return accepted

    if (yield from attempt(batch, _forecast(batch))):
        return outcome
    while len(batch) > 1:
        cut, odds = _middle(batch)
        batch = batch[cut:] if (yield from attempt(batch[:cut], odds)) else batch[:cut]
    outcome.failed.append(batch[0][0])
    return outcome


def _forecast(batch: _Batch) -> float:
    """Guess whether a whole batch succeeds, so that idle workers know which way to look ahead."""
    joint = math.prod(odds for _, odds in batch)
    if len(batch) > 1:
        return math.sqrt(joint)
    # Easy deletions were already accepted in batches, so halve this estimate.
    return joint / 2 if batch[0][0].move.retried_at_fixed_point else joint


def _middle(failing: _Batch) -> tuple[int, float]:
    """Return where to cut so that either side is as likely to fail, and the first one's odds."""
    risks = [1.001 - odds for _, odds in failing]
    total, before, cut = sum(risks), risks[0], 1
    while cut < len(failing) - 1 and before + risks[cut] / 2 <= total / 2:
        before, cut = before + risks[cut], cut + 1
    return cut, 1 - before / total
