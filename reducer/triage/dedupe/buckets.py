"""Puts exemplars in buckets, and gives each bucket its status."""

import hashlib
from collections.abc import Container, Sequence

from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.dedupe.rules import RULES, Rule, is_same_bug
from reducer.triage.store.history import Bucket, History

_ID_DIGITS = 10


class Buckets:
    """The history's buckets, kept in memory as they change."""

    def __init__(self, history: History, rules: Sequence[Rule] = RULES) -> None:
        self._history, self._rules = history, rules
        self.all = history.buckets()
        self._bucket_of = {id: bucket for bucket in self.all for id in bucket.exemplars}

    def exemplars(self) -> list[Exemplar]:
        return [exemplar for bucket in self.all for exemplar in bucket.exemplars.values()]

    def bucket_of(self, exemplar: Exemplar) -> Bucket:
        return self._bucket_of[exemplar.id]

    def update(self, exemplar: Exemplar) -> None:
        """Store an exemplar that stays where it is."""
        bucket = self.bucket_of(exemplar)
        self._history.put(exemplar, bucket.id)
        bucket.exemplars[exemplar.id] = exemplar

    def put(self, exemplar: Exemplar) -> None:
        """Store a new or changed exemplar, with the others of its bug."""
        own = self._bucket_of.get(exemplar.id)
        alike = [
            bucket
            for bucket in self.all
            if bucket is own
            or any(
                is_same_bug(exemplar, e, self._rules) or exemplar.replaces(e)
                for e in bucket.exemplars.values()
            )
        ]
        # Users know a bucket by its id, so one that a report has shown reduced is never given up.
        published = [bucket for bucket in alike if _is_published(bucket)]
        kept = own if own and own in published else next(iter(published + alike), None)
        if not kept:
            self.all.append(kept := Bucket(_new_id(exemplar)))
        absorbed = [bucket for bucket in alike if bucket is not kept and bucket not in published]
        # Only one bug takes over such a bucket. Others with the same message get their own.
        outdated = [e.id for e in kept.exemplars.values() if e.blames_placeholder]
        outdated *= any(map(exemplar.replaces, kept.exemplars.values()))
        self._history.put(exemplar, kept.id, [bucket.id for bucket in absorbed], outdated)
        kept.exemplars = {id: e for id, e in kept.exemplars.items() if id not in outdated}
        for bucket in absorbed:
            kept.exemplars |= bucket.exemplars
            kept.link, kept.muted = kept.link or bucket.link, kept.muted or bucket.muted
            self.all.remove(bucket)
        kept.exemplars[exemplar.id] = exemplar
        self._bucket_of |= dict.fromkeys(kept.exemplars, kept)


def status_of(bucket: Bucket, has_findings: bool) -> str:
    if bucket.shown is None:
        return "new"
    states = {exemplar.state for exemplar in bucket.exemplars.values()}
    if bucket.is_failing or has_findings:
        return "regressed" if bucket.shown == "fixed" else "known"
    return "fixed" if states == {"passing"} or bucket.shown == "fixed" else "known"


def best_exemplar(bucket: Bucket, regressions: Container[str]) -> Exemplar:
    return min(
        bucket.exemplars.values(),
        key=lambda each: (
            each.state != "failing",
            each.id not in regressions,
            each.stage,
            bool(each.heap_settings),
            each.operations or 0,
            len(each.file),
        ),
    )


def _is_published(bucket: Bucket) -> bool:
    stages = {exemplar.stage for exemplar in bucket.exemplars.values()}
    return bucket.shown is not None and Stage.REDUCED in stages


def _new_id(exemplar: Exemplar) -> str:
    return hashlib.sha256(exemplar.id.encode()).hexdigest()[:_ID_DIGITS]
