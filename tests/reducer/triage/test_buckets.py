"""Planning and merging, on made-up records."""

from dataclasses import replace
from pathlib import Path

import pytest

from reducer.triage.dedupe.buckets import Buckets
from reducer.triage.dedupe.exemplar import Stage
from reducer.triage.dedupe.groups import Group
from reducer.triage.run.findings import Finding
from reducer.triage.store.history import open_history
from tests.reducer.triage.test_rules import crash


@pytest.fixture
def history(tmp_path):
    with open_history(tmp_path) as opened:
        yield opened


def named(name, operations, **more):
    return replace(crash("f g", "p", operations, **more), id=name, digest=name)


def test_a_merged_bucket_keeps_its_link_and_stays_muted(history):
    for exemplar in (named("old", "a.x"), named("late", "", stage=Stage.WAITING)):
        Buckets(history).put(exemplar)
    old, late = history.buckets()
    history.annotate(late.id, "https://example.org/1", muted=True)
    buckets = Buckets(history)
    buckets.put(named("late", "a.x"))
    assert buckets.all == history.buckets()
    assert [(b.id, b.link, b.muted) for b in buckets.all] == [
        (old.id, "https://example.org/1", True)
    ]


@pytest.mark.parametrize(("operations", "is_reduced"), [("a.x", False), ("z.other", True)])
def test_after_fruitless_reductions_only_an_unrelated_finding_is_reduced(
    history, operations, is_reduced
):
    group, buckets = Group(), Buckets(history)
    for name in "abcd":
        group.exemplars[name] = exemplar = named(name, f"a.x b.{name}")
        group.members.append((Finding(Path(name), name, 1), exemplar.symptom))
        buckets.put(exemplar)
    late = Finding(Path("late"), "late", 1)
    group.members.append((late, named("late", operations).symptom))
    assert (group.first_outlier(buckets) == late) == is_reduced
    group.members = group.members[-1:]  # On a later night, the count starts afresh.
    assert group.first_outlier(buckets) == late
