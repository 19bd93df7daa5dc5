"""`reduce-triage` on nights of fuzz findings whose causes are known."""

import shlex
import shutil
from pathlib import Path

import click
import psutil

from corpus.bench.options import pass_results
from corpus.bench.results import Results, Row, scratch
from corpus.bench.timing import timed
from corpus.night import truth
from corpus.night.fuzzer import make_night
from corpus.night.targets import TOOLS

_CAP, _JOBS = 3600, 2
_RUNS_PER_FINDING, _RUNS_PER_BUG = 2, 400


@click.command()
@click.argument("nights", nargs=-1, type=click.Path(exists=True, path_type=Path))
@click.option("--tool", "tools", type=click.Choice(list(TOOLS)), multiple=True, default=list(TOOLS))
@click.option("--copies", default=1, show_default=True, help="Of each finding, to show growth.")
@pass_results
def night(results: Results, nights: tuple[Path, ...], tools: list[str], copies: int) -> None:
    """Triage NIGHTS, made by `python -m corpus.night make`; by default those of seeds 1 and 2."""
    nights = nights or tuple(_seeded(results.folder, seed) for seed in (1, 2))
    rows = [_triage(results, folder, tool, copies) for folder in nights for tool in tools]
    results.table("Triage", rows)


def _seeded(parent: Path, seed: int) -> Path:
    folder = parent / f"night-{seed}"
    if not (folder / "truth.json").exists():
        shutil.rmtree(folder, ignore_errors=True)
        make_night(folder, seed, findings=1000)
    return folder


def _triage(results: Results, folder: Path, tool: str, copies: int) -> Row:
    with scratch() as work:
        findings = work / "findings" / tool
        labels = _copy_findings(folder, tool, copies, findings)
        starts = _counting(tool, work, results.folder.absolute() / "starts")
        command = ["reduce-triage", "findings", "--out=out", f"--opt={work / tool}", f"-j{_JOBS}"]
        idle_before = psutil.cpu_times().idle
        first = timed(command, work, _CAP)
        idle = (psutil.cpu_times().idle - idle_before) / first.seconds
        runs = starts.stat().st_size
        kept = results.folder / "night" / f"{folder.name}.{tool}"
        shutil.rmtree(kept, ignore_errors=True)
        shutil.copytree(work / "out", kept)
        shutil.copy(work / "log", kept)
        repeat = timed(command, work, _CAP)
        buckets, hashes = truth.reported_buckets(kept / "report.json"), truth.hashed_buckets(labels)
        checked = truth.with_second_causes(labels, buckets, findings)
        hashed = truth.score(truth.with_second_causes(labels, hashes, findings), hashes)
    ours = truth.score(checked, buckets)
    row = {
        "Night": f"{folder.name}, {tool}",
        "Findings": ours.findings,
        "Failures": ours.failures,
        "Buckets per failure": ours.buckets / ours.failures,
        "Mixed buckets": len(ours.mixed),
        "Placed by a second bug": sum(checked[name] != labels[name] for name in labels),
        "Findings in no bucket": ours.unplaced,
        "Top three frames: buckets per failure": hashed.buckets / hashed.failures,
        "Top three frames: mixed": len(hashed.mixed),
        "Compiler runs": runs,
        "Allowed": _RUNS_PER_FINDING * ours.findings + _RUNS_PER_BUG * ours.failures,
        "Seconds": first.seconds,
        "Cores busy": (psutil.cpu_count() or _JOBS) - idle,
        "Repeat": repeat.seconds,
        "Peak MB": first.peak_mb,
    }
    results.record(row | {"mixed": ours.mixed, "split": ours.split})
    return row


def _copy_findings(night: Path, tool: str, copies: int, into: Path) -> dict[str, truth.Label]:
    """Copy the findings away from their labels. Copies differ in their function's name."""
    into.mkdir(parents=True)
    labels = {}
    for name, label in truth.read_labels(night, tool).items():
        text = (night / tool / name).read_text()
        for copy in range(copies):
            labels[f"{copy}-{name}"] = label
            (into / f"{copy}-{name}").write_text(text.replace("@main", f"@main{copy}"))
    return labels


def _counting(tool: str, folder: Path, starts: Path) -> Path:
    """Put a wrapper for the compiler in the folder; return the file that grows with each start."""
    # It lies elsewhere, because what a run writes in its working folder is discarded.
    starts.parent.mkdir(parents=True, exist_ok=True)
    starts.write_bytes(b"")
    (folder / tool).write_text(f'#!/bin/sh\necho >> {shlex.quote(str(starts))}\nexec {tool} "$@"\n')
    (folder / tool).chmod(0o755)
    return starts
