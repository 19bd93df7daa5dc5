"""A night's true grouping on disk, and how far another grouping is from it."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from statistics import mode
from typing import NamedTuple

from corpus.night.causes import other_causes


class Label(NamedTuple):
    cause: str
    stack_hash: str


class Score(NamedTuple):
    findings: int
    failures: int
    buckets: int
    mixed: list[list[str]]
    """The causes in each bucket that has several."""
    split: dict[str, int]
    """How many buckets hold each cause that has several."""
    unplaced: int


def write_labels(night: Path, labels: Mapping[str, Label]) -> None:
    entries = {name: label._asdict() for name, label in labels.items()}
    (night / "truth.json").write_text(json.dumps(entries, indent=1))


def read_labels(night: Path, tool: str) -> dict[str, Label]:
    """Return the labels of one compiler's findings, by file name."""
    entries = json.loads((night / "truth.json").read_text())
    paths = {Path(name): Label(**entry) for name, entry in entries.items()}
    return {path.name: label for path, label in paths.items() if path.parent.name == tool}


def score(labels: Mapping[str, Label], grouping: Iterable[Iterable[str]]) -> Score:
    """Judge buckets of file names. An empty bucket is last night's, and does not count."""
    buckets = [names for bucket in grouping if (names := set(bucket))]
    causes = [sorted({labels[name].cause for name in bucket}) for bucket in buckets]
    every = {label.cause for label in labels.values()}
    homes = {cause: sum(cause in bucket for bucket in causes) for cause in sorted(every)}
    return Score(
        findings=len(labels),
        failures=len(every),
        buckets=len(buckets),
        mixed=[bucket for bucket in causes if len(bucket) > 1],
        split={cause: count for cause, count in homes.items() if count > 1},
        unplaced=len(labels.keys() - set[str]().union(*buckets)),
    )


def with_second_causes(
    labels: Mapping[str, Label], grouping: Iterable[Sequence[str]], findings: Path
) -> dict[str, Label]:
    """A finding that holds two bugs is right in the bucket of either, so give it that label."""
    relabelled = dict(labels)
    for bucket in filter(None, grouping):
        usual = mode(labels[name].cause for name in bucket)
        for name in bucket:
            own = labels[name].cause
            if own != usual and usual in other_causes(findings.name, findings / name, own):
                relabelled[name] = labels[name]._replace(cause=usual)
    return relabelled


def reported_buckets(report: Path) -> list[list[str]]:
    buckets = json.loads(report.read_text())["buckets"]
    return [[Path(path).name for path in bucket["findings"]] for bucket in buckets]


def hashed_buckets(labels: Mapping[str, Label]) -> list[list[str]]:
    buckets = defaultdict(list)
    for name, label in labels.items():
        buckets[label.stack_hash].append(name)
    return list(buckets.values())
