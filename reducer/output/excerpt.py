"""What a report shows of a run."""

import re

from interestingness import Failure, Kind, Run, read_failures
from interestingness.excerpts import trimmed

_CAUSE_LINES, _OTHER_ERRORS = 3, 2
_NO_CAUSE = re.compile(r"(?i)warn|^\s+\S*\(\s*$|^\t|^\*\*\*|^[IW]\d{4} ")


def for_report(failure: Failure, run: Run) -> str:
    """The excerpt among the run's first errors, with what led to it and how a crash ended."""
    first_line = failure.excerpt.partition("\n")[0]
    if run.hidden and first_line in run.hidden.stderr:
        run = run.hidden
    shown = read_failures(run)
    errors = {each.message: each for each in shown[::-1] if _is_other(each, failure)}
    others = sorted((_place(each, run), each.excerpt) for each in errors.values())[:_OTHER_ERRORS]
    start = _place(failure, run)
    before = [text for place, text in others if place < start]
    after = [text for place, text in others if place > start and not failure.is_crash]
    if failure.kind is not Kind.PIPELINE:  # This note names the pass.
        after += [each.excerpt for each in shown if each.kind is Kind.PIPELINE][:1]
    if not before and failure.kind in (Kind.FATAL, Kind.TRACEBACK):
        earlier = (line for line in run.stderr[: max(start, 0)].splitlines() if line.strip())
        before = [trimmed([line for line in earlier if not _NO_CAUSE.search(line)][:_CAUSE_LINES])]
    ending = [f"({run.outcome})"] if failure.is_crash and run.status not in (0, 1) else []
    lines = "\n".join([*before, failure.excerpt, *after, *ending]).strip().split("\n")
    if (before or after) and failure.kind is Kind.DIAGNOSTIC:
        # Under Python, each error's excerpt has the same exception.
        lines = [line for n, line in enumerate(lines) if not _is_repeated(line, lines[n + 1 :])]
    return "\n".join(lines)


def _is_other(error: Failure, failure: Failure) -> bool:
    return error.kind is Kind.DIAGNOSTIC and error.message != failure.message


def _place(failure: Failure, run: Run) -> int:
    is_error = failure.kind is Kind.DIAGNOSTIC
    return run.output.find(failure.words if is_error else failure.excerpt.partition("\n")[0])


def _is_repeated(line: str, later: list[str]) -> bool:
    return bool(re.match(r"[\w.<>]*Error: ", line)) and line in later
