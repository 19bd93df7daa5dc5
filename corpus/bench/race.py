"""Runs one reducer on one case. All reducers are judged by the same checks."""

import json
import shlex
import shutil
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from corpus.bench.results import scratch
from corpus.bench.timing import timed
from corpus.case import Case, GenericSize
from corpus.checks.verdict import Assessment, judge, original_failure

PEERS = ("mlir-reduce", "cvise", "shrinkray")

_OURS = "reduce {input} -o {output} -j {jobs} --report report.json"
_COMMANDS = {
    "reduce": _OURS + " {timeout} -- {command}",
    "reduce-script": _OURS + " --test ./test.sh",
    "mlir-reduce": (
        "{sibling} {input} -reduction-tree='traversal-mode=0 test=./inverted.sh' -o {output}"
    ),
    # These two reduce a file in place.
    "cvise": "cvise --not-c --tidy --skip-key-off -n {jobs} ./test.sh {output}",
    "shrinkray": (
        "shrinkray --no-llm --no-restart --no-history --assume-deterministic --formatter none"
        " --ui basic --parallelism {jobs} ./test.sh {output}"
    ),
}

# The script logs its own runs. Bash tells the time without starting a process.
_SCRIPT = """#!/bin/bash
file=${{1:-{output}}}
start=$EPOCHREALTIME
echo >> {logs}/starts
{command} 2>&1 >/dev/null | grep -qE {expect} && {reader} < "$file" >/dev/null 2>&1
failing=$((! $?))
{hook}
echo $start $EPOCHREALTIME >> {logs}/spans
exit $(({status}))
"""


@dataclass(frozen=True)
class RaceResult:
    case: str
    reducer: str
    jobs: int
    ended: str
    verdict: Assessment
    size: GenericSize
    """The input's, unless the result shows the bug."""
    runs: int
    ir_runs: int | None
    """Those that the search of the IR spent. Only our reducer tells."""
    seconds: float
    seconds_in_test: float
    peak_mb: float


def race(
    case: Case,
    reducer: str,
    cap: float,
    keep: Path,
    jobs: int = 1,
    hook: str = "",
    environment: Mapping[str, str] | None = None,
) -> RaceResult:
    """Run a reducer, and keep its results, report and log in `keep/CASE.REDUCER.JOBS`.

    The hook is a line of shell that ends each run of the script. It sees `$file`, and `$failing`
    as 0 or 1.
    """
    output = f"result{Path(case.input or 'input.mlir').suffix}"
    program, *arguments = _command(case, reducer, output, jobs)
    kept = keep / f"{case.name}.{reducer}.{jobs}"
    with scratch() as work, scratch() as logs:
        case.set_up(work)
        original = original_failure(case, work)
        _write_scripts(case, work, logs, output, hook)
        if case.input and reducer in ("cvise", "shrinkray"):
            shutil.copy(work / case.input, work / output)
        ended, seconds, peak_mb = "missing", 0.0, 0.0
        if (found := shutil.which(program)) and (case.input or reducer == "reduce"):
            ended, seconds, peak_mb = timed(
                [found, *arguments], work, cap, environment or case.environment
            )
        shutil.rmtree(kept, ignore_errors=True)
        kept.mkdir(parents=True)
        for path in (*work.glob("result.*"), *work.glob("report.json"), *work.glob("log")):
            shutil.copy(path, kept)
        # The result of a Python program has the extension that its compiler asks for.
        results = [path for path in work.glob("result.*") if path.stem == "result"]
        result = next((path for path in results if path.suffix.endswith("ir")), None)
        verdict = judge(case, result, original) if result else Assessment(None, ["no result"])
        runs, ir_runs, in_test = _costs(work / "report.json", logs)
    size = verdict.size or GenericSize.of(case.generic_source)
    return RaceResult(
        case.name, reducer, jobs, ended, verdict, size, runs, ir_runs, seconds, in_test, peak_mb
    )


def _command(case: Case, reducer: str, output: str, jobs: int) -> list[str]:
    line = _COMMANDS[reducer].format(
        input=case.input or "",
        output=output,
        jobs=jobs,
        timeout=f"--timeout {case.timeout}" if case.timeout else "",
        command=shlex.join(case.command),
        sibling=case.reader[0].replace("-opt", "-reduce") if case.compiler == "mlir" else "''",
    )
    return shlex.split(line)


def _write_scripts(case: Case, work: Path, logs: Path, output: str, hook: str) -> None:
    # A peer runs the script in a folder of its own, so the script names its helpers in full.
    words = (str(work / word) if word.endswith(".py") else word for word in case.command)
    line = " ".join('"$file"' if word == "{}" else shlex.quote(word) for word in words)
    fields = {
        "output": output,
        "logs": shlex.quote(str(logs)),
        "command": case.with_timeout(line),
        "expect": shlex.quote(case.expect),
        "reader": shlex.join(case.reader),
        "hook": hook,
    }
    for name, status in (("test.sh", "! failing"), ("inverted.sh", "failing")):
        (work / name).write_text(_SCRIPT.format(status=status, **fields))
        (work / name).chmod(0o755)
    (logs / "starts").touch()
    (logs / "spans").touch()


def _costs(report_path: Path, logs: Path) -> tuple[int, int | None, float]:
    """Return all runs, those of the IR search, and the seconds in the test.

    A script's own log is believed first. Only the reducer's report tells of a bare command.
    """
    report = json.loads(report_path.read_text()) if report_path.exists() else {}
    ir_runs = sum(move["runs"] for move in report["moves"].values()) if report else None
    if runs := (logs / "starts").stat().st_size:
        spans = map(str.split, (logs / "spans").read_text().replace(",", ".").splitlines())
        return runs, ir_runs, covered((float(start), float(end)) for start, end in spans)
    return report.get("runs", 0), ir_runs, report.get("test_seconds", 0.0)


def covered(spans: Iterable[tuple[float, float]]) -> float:
    """Return the time during which at least one of the spans lasted."""
    total = reached = 0.0
    for start, end in sorted(spans):
        total += max(0, end - max(start, reached))
        reached = max(reached, end)
    return total
