"""A bucket as text for an issue tracker."""

from dataclasses import replace

from reducer import Reduced, Size, bug_report, without_local_paths, without_run_line
from reducer.triage.report.model import Entry, Report
from reducer.triage.run.setup import FINDING

_LONGEST_INPUT = 20_000  # GitHub takes 65,536 characters in all.


def tracker_text(entry: Entry, report: Report) -> str:
    file = entry.exemplar.file
    whole = Reduced(file if isinstance(file, str) else "", Size.of(file), entry.argv, entry.excerpt)
    # The good command has passed on the whole reproducer, and not on its form for one pass.
    good = report.good if entry.is_regression else None
    shown = whole if good else entry.exemplar.one_pass or whole
    # The report takes the paths out of a RUN line, but must not alter the IR.
    ir = without_run_line(shown.text)
    if not ir or len(ir) > _LONGEST_INPUT or without_local_paths(ir) != ir:
        shown = replace(whole, text=f"// Attach {entry.reproducer}")
    return bug_report(
        shown,
        report.version,
        input_path=FINDING,
        how_to_run="\n".join(entry.comparison),
        inputs=entry.exemplar.arguments,
        culprits=[entry.blamed_pass] * bool(entry.comparison),
        rate=entry.exemplar.rate,
        good=good,
    )
