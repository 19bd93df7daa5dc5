"""What a report shows of a run."""

import re

from interestingness import Failure, Kind, Run

_COLUMNS, _CAUSE_LINES = 240, 3
_NO_CAUSE = re.compile(r"(?i)warn|^\s+\S*\(\s*$|^\t|^\*\*\*|^[IW]\d{4} ")


def for_report(failure: Failure, run: Run) -> str:
    """The excerpt, with the lines that led to a general message, and how a crash ended."""
    start = run.stderr.find(failure.excerpt.partition("\n")[0])
    is_general = start > 0 and failure.kind in (Kind.FATAL, Kind.TRACEBACK)
    before = run.stderr[:start] if is_general else ""
    earlier = [line for line in before.splitlines() if line.strip()]
    causes = [line[:_COLUMNS] for line in earlier if not _NO_CAUSE.search(line)][:_CAUSE_LINES]
    ending = [f"({run.outcome})"] if failure.is_crash and run.status < 0 else []
    return "\n".join([*causes, failure.excerpt, *ending]).strip()
