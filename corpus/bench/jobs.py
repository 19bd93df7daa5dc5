"""How well a whole reduction uses many workers when the compiler is slow."""

import os
import shlex
import shutil
from dataclasses import asdict
from pathlib import Path

import click

from corpus.bench.options import OUR_CAP, pass_results, selection
from corpus.bench.race import RaceResult, race
from corpus.bench.results import Results, Row, scratch
from corpus.case import Case


@click.command(params=[selection("int-range-segv", "specialize-rank")])
@click.option("-j", "workers", default=16, show_default=True, help="Workers.")
@click.option("--delay", default=2.0, show_default=True, help="Seconds added to each start.")
@pass_results
def jobs(results: Results, selected: list[Case], workers: int, delay: float) -> None:
    """Reduce by the bare command, with a compiler that is slow to start."""
    keep = results.folder / "jobs"
    rows: list[Row] = []
    for case in selected:
        # One worker gets no delay: it would only wait, and its result must be the same.
        one = race(case, "reduce", OUR_CAP, keep)
        many = _race_delayed(case, keep, workers, delay)
        results.record(asdict(one))
        results.record(asdict(many))
        first, second = (_written(keep / f"{case.name}.reduce.{count}") for count in (1, workers))
        rows.append(
            {
                "Case": case.name,
                "Same bug": many.verdict.same_bug,
                "One-pass form": any(".one-pass." in name for name in second),
                "Runs, -j 1": one.runs,
                f"Runs, -j {workers}": many.runs,
                "Seconds": many.seconds,
                "In units of one run": many.seconds / (delay + one.seconds_in_test / one.runs),
                "Same bytes as -j 1": bool(first) and first == second,
            }
        )
    results.table(f"-j {workers}, with {delay:g} seconds added to each start", rows)


def _race_delayed(case: Case, keep: Path, workers: int, delay: float) -> RaceResult:
    """Delay every start of the compiler, also those that only read, verify or print."""
    path = case.environment["PATH"]
    with scratch() as wrappers:
        for name in {case.command[0], case.reader[0]}:
            real = shlex.quote(shutil.which(name, path=path) or name)
            (wrappers / name).write_text(f'#!/bin/sh\nsleep {delay}\nexec {real} "$@"\n')
            (wrappers / name).chmod(0o755)
        delayed = case.environment | {"PATH": f"{wrappers}{os.pathsep}{path}"}
        return race(case, "reduce", OUR_CAP, keep, workers, environment=delayed)


def _written(folder: Path) -> dict[str, bytes]:
    return {path.name: path.read_bytes() for path in folder.glob("result.*")}
