"""Groups a triaged night again with fewer merge rules, to show what each rule is worth."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from reducer.triage.dedupe.buckets import Buckets
from reducer.triage.dedupe.groups import findings_by_bucket, make_groups
from reducer.triage.dedupe.rules import RULES, Rule
from reducer.triage.run.findings import read_findings
from reducer.triage.store.history import open_history


def groupings(findings: Path, out: Path) -> Iterator[tuple[str, list[list[str]]]]:
    """Yield the buckets of file names under all rules, without each in turn, and under none."""
    yield "all rules", _regrouped(findings, out, RULES)
    for rule in RULES:
        others = [each for each in RULES if each is not rule]
        yield f"without {rule.__name__.lstrip('_')}", _regrouped(findings, out, others)
    yield "no rule", _regrouped(findings, out, [])


def _regrouped(findings: Path, out: Path, rules: Sequence[Rule]) -> list[list[str]]:
    with open_history(out) as history:
        exemplars = Buckets(history).exemplars()
        probes = history.probes(exemplars[-1].checked_with)
    with TemporaryDirectory() as folder, open_history(Path(folder)) as history:
        buckets = Buckets(history, rules)
        for exemplar in exemplars:
            buckets.put(exemplar)
    groups = make_groups(read_findings([findings], out)[0], probes, exemplars)
    placed = findings_by_bucket([group for group in groups if group.exemplars], buckets)
    return [[Path(path).name for path in paths] for paths in placed.values()]
