"""How `reduce` bears large inputs."""

import shlex
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path

import click

from corpus.bench import generated
from corpus.bench.options import only, pass_results
from corpus.bench.race import RaceResult, race
from corpus.bench.results import Results, Row, scratch
from corpus.bench.timing import seconds_of
from corpus.case import Case

_TOOL = "mlir-opt-22"
_SHAPES = {"chain": generated.chain, "functions": generated.functions, "blocks": generated.blocks}
_CAP = 900


@click.command(params=[only(*_SHAPES, "weights", "nesting", "help")])
@click.option("--operations", default=50_000, show_default=True, help="In the smaller input.")
@click.option("--megabytes", default=200, show_default=True, help="Of weights.")
@pass_results
def size(results: Results, parts: list[str], operations: int, megabytes: int) -> None:
    """Growth with ten times the operations, weights, deep nesting, and --help."""
    if shapes := [part for part in parts if part in _SHAPES]:
        rows = [row for shape in shapes for row in _growth(results, shape, operations)]
        results.table("Ten times the operations", rows)
    if "weights" in parts:
        results.table("Weights", [_weights(results, megabytes, kind) for kind in (False, True)])
    if "nesting" in parts:
        with scratch() as folder:
            outcome = _reduce(results, _write(folder / "nest-1000", generated.nest(1000)))
        results.table("Regions nested 1,000 deep", [_row(outcome)])
    if "help" in parts:
        with scratch() as folder:
            seconds = seconds_of(["reduce", "--help"], folder, repeats=11)
        row = results.record({"Command": "reduce --help", "Milliseconds": 1000 * seconds})
        results.table("Start-up", [row])


def _write(folder: Path, pieces: Iterable[str]) -> Case:
    folder.mkdir()
    with (folder / "input.mlir").open("w") as file:
        file.writelines(pieces)
    command = [_TOOL, "--test-mlir-reducer", "{}", "-o", "/dev/null"]
    return Case(folder, "mlir", command, "Test generated failure", "input.mlir")


def _reduce(results: Results, case: Case, hook: str = "") -> RaceResult:
    outcome = race(case, "reduce-script", _CAP, results.folder / "size", hook=hook)
    results.record(asdict(outcome))
    return outcome


def _row(outcome: RaceResult) -> dict[str, object]:
    return {
        "Input": outcome.case,
        "Ended": outcome.ended,
        "Same bug": outcome.verdict.same_bug,
        "Operations left": outcome.size.ops,
        "Runs": outcome.runs,
        "Seconds": outcome.seconds,
        "Of those in the test": outcome.seconds_in_test,
        "Peak MB": outcome.peak_mb,
    }


def _growth(results: Results, shape: str, operations: int) -> list[Row]:
    rows, outcomes = [], []
    for count in (operations, 10 * operations):
        with scratch() as folder:
            case = _write(folder / f"{shape}-{count}", _SHAPES[shape](count))
            reading = seconds_of([_TOOL, "input.mlir", "-o", "/dev/null"], case.folder, repeats=3)
            outcome = _reduce(results, case)
        outcomes.append(outcome)
        rows.append(_row(outcome) | {f"Times {_TOOL}'s read and print": outcome.seconds / reading})
    small, large = outcomes
    growth = {
        "Growth in time": large.seconds / small.seconds,
        "Growth in memory": large.peak_mb / small.peak_mb,
    }
    return [rows[0], rows[1] | growth]


def _weights(results: Results, megabytes: int, as_resources: bool) -> Row:
    with scratch() as folder:
        name = f"{'resources' if as_resources else 'dense'}-{megabytes}MB"
        case = _write(folder / name, generated.weights(megabytes, as_resources))
        sizes = folder / "sizes"
        sizes.touch()
        outcome = _reduce(results, case, f'stat -Lc %s "$file" >> {shlex.quote(str(sizes))}')
        heavy = sum(int(size) > 10**6 for size in sizes.read_text().split())
    return _row(outcome) | {
        "Peak over the file's size": outcome.peak_mb / megabytes,
        "Runs on more than 1 MB": heavy,
    }
