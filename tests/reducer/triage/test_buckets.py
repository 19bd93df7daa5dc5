"""Planning and merging, on made-up records."""

from dataclasses import replace
from pathlib import Path

import pytest

from reducer import Reduced, Size
from reducer.triage.dedupe.buckets import Buckets
from reducer.triage.dedupe.exemplar import Stage
from reducer.triage.dedupe.groups import SymptomGroup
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
    group, buckets = SymptomGroup(), Buckets(history)
    for name in "abcd":
        group.exemplars[name] = exemplar = named(name, f"a.x b.{name}")
        group.members.append((Finding(Path(name), name, 1), exemplar.symptom))
        buckets.put(exemplar)
    late = Finding(Path("late"), "late", 1)
    group.members.append((late, named("late", operations).symptom))
    assert (group.first_outlier(buckets) == late) == is_reduced
    group.members = group.members[-1:]  # On a later night, the count starts afresh.
    assert group.first_outlier(buckets) == late


def test_copies_of_one_finding_count_as_one_reduction(history):
    group, buckets, first = SymptomGroup(), Buckets(history), named("first", "a.x b.y")
    group.exemplars["first"] = first
    buckets.put(first)
    group.members += [(Finding(Path(copy), "first", 1), first.symptom) for copy in "abcd"]
    group.members.append((late := Finding(Path("late"), "late", 1), named("late", "a.x").symptom))
    assert group.first_outlier(buckets) == late


def test_an_exemplar_comes_back_from_the_history_as_it_went_in(history):
    exemplar = replace(
        named("a", "a.x"),
        file=b"ML\xefR",
        inputs={".npz": b"\0"},
        found_as=("crash", "p"),
        one_pass=Reduced("text", Size(None, 4), None, ""),
        root_cause=named("b", "b.y").symptom,
    )
    Buckets(history).put(exemplar)
    assert Buckets(history).exemplars() == [exemplar]
