"""What a night found, in the form that every output is made from."""

import os
import re
import shutil
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from interestingness import with_candidate
from reducer import shell_line, without_local_paths
from reducer.triage.context import NightContext
from reducer.triage.dedupe.buckets import best_exemplar, status_of
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.dedupe.groups import SymptomGroup, findings_by_bucket
from reducer.triage.run.findings import Finding, SetAside
from reducer.triage.run.probe import Probe
from reducer.triage.run.setup import FINDING, Setup
from reducer.triage.store.history import Bucket

STATUSES = ("new", "regressed", "known", "fixed")
_NIGHTS_SHOWN = 30
_NOT_RUN = Probe("not run", detail="the time ran out")


@dataclass(frozen=True)
class Entry:
    """A bucket as it stands tonight."""

    id: str
    status: str
    exemplar: Exemplar
    findings: list[str]
    signatures: list[str]
    counts: list[int]
    """Of findings, for each of the report's nights."""
    link: str
    muted: bool
    setup: Setup
    is_regression: bool | None
    """Whether the command of `--good` passes on the reproducer; None if it was not run."""

    @property
    def argv(self) -> tuple[str, ...]:
        """The command with `{}` for the file."""
        script = self.setup.script_argv
        return self.exemplar.command or (script and (*script, "{}"))

    @property
    def comparison(self) -> tuple[str, ...]:
        """Two lines of shell in place of the command."""
        return self.exemplar.comparison or self.setup.compare

    @property
    def signature(self) -> str:
        return str(self.exemplar.symptom.failure)

    @property
    def blamed_pass(self) -> str:
        return self.exemplar.symptom.blamed_pass

    @property
    def title(self) -> str:
        parts = "regression" * bool(self.is_regression), self.blamed_pass, self.signature
        return ": ".join(filter(None, parts))

    @property
    def is_alarming(self) -> bool:
        return self.status in ("new", "regressed") and not self.muted

    @property
    def is_reduced(self) -> bool:
        return self.exemplar.stage is Stage.REDUCED

    @property
    def folder(self) -> str:
        return f"buckets/{self.id}"

    @property
    def reproducer(self) -> str:
        return f"{self.folder}/repro.mlir{'bc' * isinstance(self.exemplar.file, bytes)}"

    @property
    def command(self) -> str:
        """For a shell in the report's folder."""
        if self.comparison:
            lines = (with_candidate(e, FINDING.absolute(), Path.cwd()) for e in self.comparison)
            text = "\n".join(lines)
            for path, suffix in zip(self.setup.inputs, self.exemplar.inputs, strict=False):
                name = rf"(?<![\w./-])(?:\./)?{re.escape(str(path))}(?![\w.])"
                text = re.sub(name, f"{self.folder}/repro{suffix}", text)
            return f"set -- {self.reproducer}\n{text}"
        line = shell_line([_from_anywhere(word) for word in self.argv], self.reproducer)
        reads_by_name = FINDING.name.encode() in self.setup.script_content
        return f"cp {self.reproducer} {FINDING} && {line}" if reads_by_name else line

    @property
    def excerpt(self) -> str:
        return without_local_paths(self.exemplar.symptom.failure.excerpt)


@dataclass(frozen=True)
class Report:
    buckets: list[Entry]
    """The alarming ones first."""
    set_aside: list[SetAside]
    nights: list[str]
    """When each ended; the last is this one."""
    version: str
    good: tuple[str, ...]
    """The command of `--good`, with `{}` for the file."""
    runs: int
    seconds: float

    @property
    def findings(self) -> int:
        return sum(len(entry.findings) for entry in self.buckets) + len(self.set_aside)

    def count(self, status: str) -> int:
        return sum(entry.status == status for entry in self.buckets)


def make_report(
    context: NightContext,
    groups: list[SymptomGroup],
    findings: list[Finding],
    probes: Mapping[str, Probe],
    set_aside: list[SetAside],
    now: str,
    seconds: float,
) -> Report:
    paths = findings_by_bucket(groups, context.buckets)
    earlier = context.history.nights(_NIGHTS_SHOWN - 1)
    entries = [
        _entry(context, bucket, sorted(paths[bucket.id]), [counts for _, counts in earlier])
        for bucket in context.buckets.all
        # One that is gone before any report showed it, as after a broken build, is no news.
        if bucket.shown or paths[bucket.id] or bucket.is_failing
    ]
    entries.sort(key=lambda each: (each.muted, STATUSES.index(each.status), -len(each.findings)))
    grouped = {finding for group in groups for finding, _ in group.members}
    probed = ((f.path, probes.get(f.digest, _NOT_RUN)) for f in findings if f not in grouped)
    others = [SetAside(path, probe.outcome, probe.detail) for path, probe in probed]
    nights = [*(finished for finished, _ in earlier), now]
    version, good = context.environment.version, context.environment.good
    return Report(entries, sorted(set_aside + others), nights, version, good, context.runs, seconds)


def _entry(
    context: NightContext, bucket: Bucket, paths: list[str], earlier: list[dict[str, int]]
) -> Entry:
    regressions = {id for id, passes in context.regressions.items() if passes}
    exemplar = best_exemplar(bucket, regressions)
    return Entry(
        bucket.id,
        status_of(bucket, bool(paths)),
        exemplar,
        paths,
        sorted({str(each.symptom.failure) for each in bucket.exemplars.values()}),
        [*(counts.get(bucket.id, 0) for counts in earlier), len(paths)],
        bucket.link,
        bucket.muted,
        context.environment.setup,
        context.regressions.get(exemplar.id),
    )


def _from_anywhere(word: str) -> str:
    flag, equals, path = word.rpartition("=")
    is_ours = os.path.isfile(path) and (os.sep in path or not shutil.which(path))
    return flag + equals + os.path.abspath(path) if is_ours else word
