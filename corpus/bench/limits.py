"""What a case's reduction once achieved, which a test holds it to."""

import json
from pathlib import Path

from corpus.bench.race import RaceResult
from corpus.case import Case

# Crashes that depend on the heap, and new builds of a compiler, move the figures a little.
_SIZE_SLACK, _RUNS_SLACK = 1.05, 1.15


def limits_file(case: Case) -> Path:
    return case.folder / "limits.json"


def write_limits(case: Case, result: RaceResult) -> None:
    """Raise ValueError for a result without the bug, which no limit may excuse."""
    if not result.verdict.same_bug:
        raise ValueError(f"{case.name} lost its bug, and keeps its old limits")
    limits = {"tokens": result.size.tokens, "runs": result.runs, "faults": result.verdict.faults}
    limits_file(case).write_text(json.dumps(limits) + "\n")


def exceeded_limits(case: Case, result: RaceResult) -> list[str]:
    limits = json.loads(limits_file(case).read_text())
    exceeded = [fault for fault in result.verdict.faults if fault not in limits["faults"]]
    if result.ended != "done":
        exceeded.append(result.ended)
    if result.size.tokens > _SIZE_SLACK * limits["tokens"]:
        exceeded.append(f"{result.size.tokens} tokens, up from {limits['tokens']}")
    if result.runs > _RUNS_SLACK * limits["runs"]:
        exceeded.append(f"{result.runs} runs, up from {limits['runs']}")
    return exceeded
