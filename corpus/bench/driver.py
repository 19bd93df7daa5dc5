"""How long a whole reduction takes where one run of the driver takes tens of seconds."""

import subprocess
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, replace
from random import Random

import click

from corpus.bench.options import only, pass_results
from corpus.bench.race import race
from corpus.bench.results import Results, Row, scratch
from corpus.case import Case, case_named

_CAP = 900

_Head = Callable[[str, int], tuple[str, str]]
"""Returns the lines that compute `%head` from an operand with so many columns, and its type."""


def _matrix(columns: int, element: str = "f32") -> str:
    return f"tensor<24x{columns}x{element}>"


def _four_bit_scores(operand: str, columns: int) -> tuple[str, str]:
    real, low, scores = _matrix(columns), _matrix(columns, "i4"), _matrix(24, "i4")
    lines = f"""
    %low = stablehlo.convert {operand} : ({real}) -> {low}
    %head = stablehlo.dot_general %low, %low, contracting_dims = [1] x [1]
        : ({low}, {low}) -> {scores}"""
    return lines, scores


def _softmax(operand: str, columns: int) -> tuple[str, str]:
    full, row = _matrix(columns), "tensor<24xf32>"
    across = f"across dimensions = [1] : ({full}, tensor<f32>) -> {row}"
    lines = f"""
    %lowest = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %nought = stablehlo.constant dense<0.0> : tensor<f32>
    %peak = stablehlo.reduce({operand} init: %lowest) applies stablehlo.maximum {across}
    %peaks = stablehlo.broadcast_in_dim %peak, dims = [0] : ({row}) -> {full}
    %shifted = stablehlo.subtract {operand}, %peaks : {full}
    %raised = stablehlo.exponential %shifted : {full}
    %sum = stablehlo.reduce(%raised init: %nought) applies stablehlo.add {across}
    %sums = stablehlo.broadcast_in_dim %sum, dims = [0] : ({row}) -> {full}
    %head = stablehlo.divide %raised, %sums : {full}"""
    return lines, full


# The case whose command and failure are used, the output that fails, its operand's columns, and
# the number of layers. A failure may depend on the columns.
_MODELS: dict[str, tuple[_Head, int, int]] = {
    "rocm-i4-store": (_four_bit_scores, 504, 400),
    "f16-softmax": (_softmax, 296, 40),
}


def _network(failing: _Head, columns: int, layers: int) -> Iterator[str]:
    """Dense layers of different widths, so that the compiler cannot share their kernels."""
    widths = Random(0).choices(range(24, 520, 8), k=layers + 1)
    place = layers * 6 // 7
    widths[place] = columns
    weights = [f"tensor<{widths[n]}x{widths[n + 1]}xf32>" for n in range(layers)]
    arguments = ", ".join(f"%w{n}: {weight}" for n, weight in enumerate(weights))
    head, head_type = failing(f"%x{place}", widths[place])
    results = f"{_matrix(widths[-1])}, {head_type}"
    yield f"func.func @main(%x0: {_matrix(widths[0])}, {arguments}) -> ({results}) {{"
    for n, weight in enumerate(weights):
        before, after = _matrix(widths[n]), _matrix(widths[n + 1])
        yield head * (n == place)
        yield f"""
    %product{n} = stablehlo.dot %x{n}, %w{n} : ({before}, {weight}) -> {after}
    %bias{n} = stablehlo.constant dense<0.{n + 1}> : {after}
    %biased{n} = stablehlo.add %product{n}, %bias{n} : {after}
    %x{n + 1} = stablehlo.tanh %biased{n} : {after}"""
    yield f"\n    return %x{layers}, %head : {results}\n}}\n"


@click.command(params=[only(*_MODELS)])
@click.option("-j", "workers", default=2, show_default=True, help="Workers.")
@click.option("--scale", default=1.0, show_default=True, help="Multiplies the number of layers.")
@pass_results
def driver(results: Results, parts: list[str], workers: int, scale: float) -> None:
    """Reduce large models by the bare command of `iree-compile`."""
    rows: list[Row] = []
    for name in parts:
        failing, columns, layers = _MODELS[name]
        with scratch() as folder:
            case = replace(case_named(name), folder=folder / name)
            case.folder.mkdir()
            (case.folder / "input.mlir").write_text(
                "".join(_network(failing, columns, int(layers * scale)))
            )
            one_run = _seconds_on_input(case)
            outcome = race(case, "reduce", _CAP, results.folder / "driver", workers)
        results.record(asdict(outcome) | {"seconds_on_input": one_run})
        rows.append(
            {
                "Failure": name,
                "Same bug": outcome.verdict.same_bug,
                "Operations left": outcome.size.ops,
                "Runs": outcome.runs,
                "Seconds": outcome.seconds,
                "One run on the input": one_run,
                "In runs on the input": outcome.seconds / one_run,
            }
        )
    results.table(f"A slow driver, at -j {workers}", rows)


def _seconds_on_input(case: Case) -> float:
    with scratch() as work:
        case.set_up(work)
        started = time.monotonic()
        line = case.shell_line("input.mlir")
        subprocess.run(line, shell=True, cwd=work, env=case.environment, capture_output=True)
        return time.monotonic() - started
