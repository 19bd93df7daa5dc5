"""Runs one reducer on one case. All reducers get the same test and the same judge."""

import shlex
import shutil
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from corpus.bench.results import scratch
from corpus.bench.timing import timed
from corpus.case import Case, measure, read_input

PEERS = ("mlir-reduce", "cvise", "shrinkray")

# A reducer's command line, and the file that it leaves its result in.
_REDUCERS = {
    "reduce": ("reduce input.mlir --test ./test.sh -o out.mlir -j {jobs}", "out.mlir"),
    "bare": ("reduce input.mlir -o out.mlir -j {jobs} -- {command}", "out.mlir"),
    "mlir-reduce": (
        "{sibling} input.mlir -reduction-tree='traversal-mode=0 test=./inverted.sh' -o out.mlir",
        "out.mlir",
    ),
    "cvise": ("cvise --not-c --tidy --skip-key-off -n {jobs} ./test.sh input.mlir", "input.mlir"),
    "shrinkray": (
        "shrinkray --no-llm --no-restart --no-history --assume-deterministic --formatter none"
        " --ui basic --parallelism {jobs} ./test.sh input.mlir",
        "input.mlir",
    ),
}

# The test keeps its own books. Bash tells the time without starting a process.
_TEST = """#!/bin/bash
file=${{1:-input.mlir}}
start=$EPOCHREALTIME
echo >> {books}/starts
{test}
failing=$((! $?))
{hook}
echo $start $EPOCHREALTIME >> {books}/spans
exit $(({status}))
"""


@dataclass(frozen=True)
class Outcome:
    case: str
    reducer: str
    jobs: int
    ended: str
    holds: bool
    """Whether the result passes the test. If not, the sizes are the input's."""
    ops: int
    tokens: int
    bytes: int
    runs: int
    seconds: float
    seconds_in_test: float
    peak_mb: float


def race(
    case: Case, reducer: str, cap: float, keep: Path, jobs: int = 1, hook: str = ""
) -> Outcome:
    """Run a reducer, and keep its result and log.

    The hook is a line of shell that ends each test run; it sees `$file`, and `$failing` as 0 or 1.
    """
    line, result_name = _REDUCERS[reducer]
    whole = shlex.join([case.tool, *case.args])
    sibling = case.tool.replace("-opt", "-reduce")
    command = shlex.split(line.format(jobs=jobs, command=whole, sibling=sibling))
    with scratch() as work, scratch() as books:
        _set_up(case, work, books, hook)
        if shutil.which(command[0]):
            ended, seconds, peak_mb = timed(command, work, cap)
            outcome: str = ended
        else:
            outcome, seconds, peak_mb = "missing", 0.0, 0.0
        result = work / result_name
        holds = result.exists() and case.fails_on(result)
        text = result.read_text(errors="replace") if holds else read_input(case.folder)
        keep.mkdir(parents=True, exist_ok=True)
        for path, suffix in ((result, "mlir"), (work / "log", "log")):
            if path.exists():
                shutil.copy(path, keep / f"{case.name}.{reducer}.{jobs}.{suffix}")
        runs = (books / "starts").stat().st_size
        spans = map(str.split, (books / "spans").read_text().replace(",", ".").splitlines())
        in_test = covered((float(start), float(end)) for start, end in spans)
    ops, tokens = measure(case.tool, text)
    size = len(text.encode())
    return Outcome(
        case.name, reducer, jobs, outcome, holds, ops, tokens, size, runs, seconds, in_test, peak_mb
    )


def _set_up(case: Case, work: Path, books: Path, hook: str) -> None:
    (work / "input.mlir").write_text(read_input(case.folder))
    if not case.fails_on(work / "input.mlir"):
        raise RuntimeError(f"{case.name} does not fail; is {case.tool} on PATH?")
    for name, status in (("test.sh", "! failing"), ("inverted.sh", "failing")):
        fields = {"books": shlex.quote(str(books)), "test": case.test, "hook": hook}
        (work / name).write_text(_TEST.format(status=status, **fields))
        (work / name).chmod(0o755)
    (books / "starts").touch()
    (books / "spans").touch()


def covered(spans: Iterable[tuple[float, float]]) -> float:
    """Return the time during which at least one of the spans lasted."""
    total = reached = 0.0
    for start, end in sorted(spans):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    return total
