"""The speed of `reduce-opt`, and of its passes as a reducer's test."""

import json
import shutil
from pathlib import Path

import click

from corpus.bench import generated
from corpus.bench.options import only, pass_results
from corpus.bench.results import Results, Row, scratch
from corpus.bench.timing import seconds_of
from corpus.case import CORPUS

_REFERENCE = "mlir-opt-22"
_PASSES = (
    "--linalg-fuse-elementwise-ops",
    "--test-linalg-elementwise-fusion-patterns=fuse-with-reshape-by-expansion",
    "--test-linalg-data-layout-propagation",
    "--linalg-fold-unit-extent-dims",
    "--canonicalize",
    "--cse",
    "--symbol-dce",
    "--inline",
    "--strip-debuginfo",
)
_TINY = "func.func @f(%x: i32) -> i32 {\n  %0 = arith.addi %x, %x : i32\n  return %0 : i32\n}\n"


@click.command(params=[only("tiny", "passes", "pipeline")])
@click.option("--rounds", default=8, show_default=True, help="Copies of the models; 8 is 1 MB.")
@pass_results
def opt(results: Results, parts: list[str], rounds: int) -> None:
    """Start-up, each pass on 1 MB and 4 MB against mlir-opt, and --pipeline against a script."""
    with scratch() as work:
        if "tiny" in parts:
            results.table("A tiny file", _tiny(results, work))
        if "passes" in parts:
            results.table("Seconds to read, run a pass and print", _passes(results, work, rounds))
        if "pipeline" in parts:
            results.table("Our pipeline as the test", _pipeline(results, work))


def _tiny(results: Results, work: Path) -> list[Row]:
    (work / "tiny.mlir").write_text(_TINY)
    times = {
        tool: seconds_of([tool, "tiny.mlir", "--canonicalize"], work, repeats=11)
        for tool in ("reduce-opt", _REFERENCE)
    }
    return [
        results.record({"Command": f"{tool} --canonicalize", "Milliseconds": 1000 * seconds})
        for tool, seconds in times.items()
    ]


def _passes(results: Results, work: Path, rounds: int) -> list[Row]:
    for name, count in (("small.mlir", rounds), ("large.mlir", 4 * rounds)):
        (work / "generic.mlir").write_text(generated.model(count))
        seconds_of([_REFERENCE, "generic.mlir", "-o", name], work)
    megabytes = (work / "large.mlir").stat().st_size / 1e6
    rows = []
    for flag in _PASSES:
        small, large, reference = (
            seconds_of([tool, name, flag, "-o", "/dev/null"], work)
            for tool, name in (
                ("reduce-opt", "small.mlir"),
                ("reduce-opt", "large.mlir"),
                (_REFERENCE, "large.mlir"),
            )
        )
        row = {
            "Pass": f"`{flag}`",
            f"reduce-opt, {megabytes:.1f} MB": large,
            _REFERENCE: reference,
            "Ratio": large / reference,
            "reduce-opt, a quarter of the model": small,
            "Growth": large / small,
        }
        rows.append(results.record(row))
    return rows


def _pipeline(results: Results, work: Path) -> list[Row]:
    shutil.copytree(CORPUS / "demo", work, dirs_exist_ok=True)
    rows = []
    for test in (["--test", "crash.sh"], ["--pipeline", "test-mlir-reducer"]):
        command = ["reduce", "bug.mlir", *test, "-j", "1", "--report", "report.json"]
        seconds = seconds_of(command, work)
        # Nothing outside the reducer can count the runs of a test that starts no program.
        runs = json.loads((work / "report.json").read_text())["runs"]
        row = {"Test": f"`{test[0]}`", "Runs": runs, "Seconds": seconds}
        rows.append(results.record(row | {"Runs a second": runs / seconds}))
    return rows
