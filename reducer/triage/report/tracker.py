"""A bucket as text for an issue tracker."""

from reducer import Reduced, Size, bug_report
from reducer.triage.report.model import Entry

_LONGEST_INPUT = 20_000  # GitHub takes 65,536 characters in all.


def tracker_text(entry: Entry, version: str) -> str:
    file = entry.exemplar.file
    fits = isinstance(file, str) and len(file) <= _LONGEST_INPUT
    text = file if fits and isinstance(file, str) else f"// Attach {entry.reproducer}"
    whole = Reduced(text, Size.of(file), entry.argv, entry.excerpt)
    return bug_report(entry.exemplar.one_pass or whole, version)
