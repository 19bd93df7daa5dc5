"""Findings with one symptom, and which of them is worth reducing next."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum

from reducer.triage.dedupe.buckets import Buckets
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.run.findings import Finding
from reducer.triage.run.probe import Probe
from reducer.triage.run.symptom import Symptom

# After this many reductions have found no further bug, the rest of a group is not reduced.
_MOST_FRUITLESS = 3
_MOST_FRUITLESS_IF_NO_PASS = 8
# A finding that has none of the operations which the group's bugs need is likelier to be new.
_FACTOR_IF_UNRELATED = 3


class Urgency(IntEnum):
    UNSEEN = 0
    OUTLIER = 1
    UNFINISHED = 2
    CROSS_CHECK = 3


@dataclass(eq=False)
class SymptomGroup:
    members: list[tuple[Finding, Symptom]] = field(default_factory=list)
    """The smallest first, but those that may hide a memory fault last."""
    unsteady: list[tuple[Finding, Symptom]] = field(default_factory=list)
    """Findings that fail in several ways. They count only where none shows the symptom steadily."""
    may_hide_fault: set[Finding] = field(default_factory=set)
    """Members whose error may mask a use after free."""
    exemplars: dict[str, Exemplar] = field(default_factory=dict)
    irreducible: dict[str, Exemplar] = field(default_factory=dict)
    """Members that could not be reduced. One gets a bucket only if no exemplar explains it."""
    flakes: int = 0
    """Members that were set aside because they did not fail again."""
    wants_cross_check: bool = True
    """Whether to reduce a second member as a check, though the one exemplar explains it."""

    def next_to_reduce(self, buckets: Buckets) -> tuple[Urgency, Finding | Exemplar] | None:
        exemplars = list(self.exemplars.values())
        unfinished = next((each for each in exemplars if each.is_unfinished), None)
        if unfinished and unfinished.stage is Stage.WAITING:
            return Urgency.UNSEEN, unfinished
        if outlier := self.first_outlier(buckets):
            return Urgency.OUTLIER if exemplars else Urgency.UNSEEN, outlier
        if unfinished:
            return Urgency.UNFINISHED, unfinished
        if self.wants_cross_check and len(exemplars) == 1:
            return self._cross_check(exemplars[0])
        return None

    def first_outlier(self, buckets: Buckets) -> Finding | None:
        """Return a member that no exemplar explains, unless too many such proved nothing new."""
        if not self.members or len(self.irreducible) >= _MOST_FRUITLESS:
            return None
        exemplars = self.exemplars.values()
        tonights = {finding.digest for finding, _ in self.members} & self.exemplars.keys()
        bugs = {buckets.bucket_of(self.exemplars[digest]).id for digest in tonights}
        fruitless = len(tonights) - len(bugs)
        limit = _MOST_FRUITLESS if self.members[0][1].blamed_pass else _MOST_FRUITLESS_IF_NO_PASS
        known = frozenset[str]().union(*(each.core for each in exemplars))
        for finding, symptom in self.members:
            is_tried = finding.digest in self.exemplars or finding.digest in self.irreducible
            if is_tried or self.explains(symptom):
                continue
            is_unrelated = known.isdisjoint(symptom.operations)
            if fruitless < limit * (_FACTOR_IF_UNRELATED if is_unrelated else 1):
                return finding
        return None

    def drop(self, digest: str) -> None:
        self.members = [each for each in self.members if each[0].digest != digest]
        self.fall_back_on_unsteady()

    def fall_back_on_unsteady(self) -> None:
        if not self.members:
            self.members, self.unsteady = self.unsteady, []

    def explains(self, symptom: Symptom) -> bool:
        return any(each.explains(symptom) for each in self.exemplars.values())

    def is_cross_check(self, exemplar: Exemplar) -> bool:
        return exemplar.digest not in self.exemplars and self.explains(exemplar.symptom)

    def nearest(self, finding: Finding, symptom: Symptom) -> Exemplar:
        """The exemplar that a finding goes with: its own, or the one that says most about it."""
        return self.exemplars.get(finding.digest) or max(
            self.exemplars.values(),
            key=lambda each: (each.explains(symptom), len(each.core & symptom.operations)),
        )

    def _cross_check(self, first: Exemplar) -> tuple[Urgency, Finding] | None:
        """A second bug is likeliest in the finding that has most operations the first lacks."""
        novelty = {
            finding: len(symptom.operations - first.symptom.operations)
            for finding, symptom in self.members
            if finding not in self.may_hide_fault
        }
        best = max(novelty, key=novelty.__getitem__, default=None)
        return (Urgency.CROSS_CHECK, best) if best and novelty[best] else None


def findings_by_bucket(groups: Iterable[SymptomGroup], buckets: Buckets) -> dict[str, list[str]]:
    paths = defaultdict(list)
    for group in groups:
        for finding, symptom in group.members:
            paths[buckets.bucket_of(group.nearest(finding, symptom)).id].append(str(finding.path))
    return paths


def make_groups(
    findings: Iterable[Finding], probes: Mapping[str, Probe], exemplars: Iterable[Exemplar]
) -> list[SymptomGroup]:
    groups: dict[tuple[str, str], SymptomGroup] = defaultdict(SymptomGroup)
    for finding in sorted(findings, key=lambda each: (each.size, each.digest)):
        if (probe := probes.get(finding.digest)) and probe.symptom:
            group = groups[probe.symptom.key]
            among = group.members if probe.outcome == "failing" else group.unsteady
            among.append((finding, probe.symptom))
            group.may_hide_fault |= {finding} if probe.may_hide_a_fault else set()
            group.wants_cross_check &= not probe.failed_cross_check
    for group in groups.values():
        group.members.sort(key=lambda each: each[0] in group.may_hide_fault)
        group.fall_back_on_unsteady()
    for exemplar in exemplars:
        if exemplar.state == "failing":
            for key in filter(None, (exemplar.symptom.key, exemplar.found_as)):
                groups[key].exemplars[exemplar.digest] = exemplar
    return list(groups.values())
