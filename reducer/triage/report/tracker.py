"""A bucket as text for an issue tracker."""

from reducer import Reduced, Size, bug_report
from reducer.triage.report.model import Entry, Report
from reducer.triage.run.setup import FINDING

_LONGEST_INPUT = 20_000  # GitHub takes 65,536 characters in all.


def tracker_text(entry: Entry, report: Report) -> str:
    file = entry.exemplar.file
    fits = isinstance(file, str) and len(file) <= _LONGEST_INPUT
    text = file if fits and isinstance(file, str) else f"// Attach {entry.reproducer}"
    whole = Reduced(text, Size.of(file), entry.argv, entry.excerpt)
    # The good command has passed on the whole reproducer, and not on its form for one pass.
    good = report.good if entry.is_regression else None
    shown = whole if good else entry.exemplar.one_pass or whole
    return bug_report(
        shown,
        report.version,
        input_path=FINDING,
        how_to_run="\n".join(entry.comparison),
        culprits=[entry.blamed_pass] * bool(entry.comparison),
        rate=entry.exemplar.rate,
        good=good,
    )
