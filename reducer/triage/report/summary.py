"""A report in a few lines, for a terminal or a cron mail."""

import re
from collections import Counter
from pathlib import Path

from reducer.triage.report.model import STATUSES, Report


def summary(report: Report, out: Path) -> str:
    lines = [
        f"{entry.status:9} {entry.id} {len(entry.findings):6}  {entry.title[:110]}"
        for entry in report.buckets
        if entry.is_alarming
    ]
    counts = ", ".join(f"{report.count(status)} {status}" for status in STATUSES)
    lines.append(f"{report.findings:,} findings, {len(report.buckets)} buckets: {counts}")
    if report.good:
        ids = [entry.id for entry in report.buckets if entry.is_regression]
        lines.append(f"Regressions, on which the good command passes: {' '.join(ids) or 'none'}")
    if reasons := Counter(each.reason for each in report.set_aside):
        lines.append("Set aside: " + ", ".join(f"{n} {reason}" for reason, n in reasons.items()))
    if unfinished := sum(entry.exemplar.is_unfinished for entry in report.buckets):
        lines.append(f"{unfinished} not fully reduced; the next run goes on with them")
    lines.append(f"{report.runs:,} compiler runs in {report.seconds:.1f} s. See {out}/index.html")
    # A compiler's message may quote the finding, and must not steer the terminal.
    return "\n".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", "?", line) for line in lines)
