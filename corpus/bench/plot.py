"""Size against test runs, for us and the peers."""

import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click

from corpus.bench.options import pass_results, peers, selection
from corpus.bench.race import PEERS, race
from corpus.bench.results import Results, scratch
from corpus.case import Case, GenericSize

# Measuring starts the compiler, so of a peer's many gains only a few in each doubling are drawn.
_SPACING = 1.05

Curve = list[tuple[int, int]]


@click.command(params=[selection("copy-generate-segv", "vectorize-broadcast"), peers(*PEERS)])
@click.option("--cap", default=90.0, show_default=True, help="Seconds for each reducer.")
@pass_results
def plot(results: Results, selected: list[Case], peers: list[str], cap: float) -> None:
    """Draw size against runs as size-against-runs.svg."""
    import matplotlib.pyplot as plt  # Only this part needs the `bench` extra.

    reducers = ["reduce-script", *peers]
    with ThreadPoolExecutor(2) as pool:
        curves = {
            (case.name, reducer): pool.submit(_curve, case, reducer, cap, results.folder / "plot")
            for case in selected
            for reducer in reducers
        }
    plt.rcParams["svg.fonttype"] = "none"
    figure, (panels,) = plt.subplots(
        ncols=len(selected), figsize=(4.8 * len(selected), 3.8), squeeze=False, layout="constrained"
    )
    for case, axes in zip(selected, panels, strict=True):
        for reducer in reducers:
            curve = curves[case.name, reducer].result()
            results.record({"case": case.name, "reducer": reducer, "runs_and_tokens": curve})
            runs, tokens = zip(*curve, strict=True)
            axes.step(runs, tokens, "o-", where="post", markevery=[-1], label=reducer)
        if case.smallest.exists():
            smallest = case.size(case.smallest.read_text()).tokens
            axes.axhline(smallest, color="grey", linestyle=":", label="smallest known")
        axes.set(title=case.name, xlabel="test runs", ylabel="tokens", xscale="log", yscale="log")
    figure.legend(*panels[0].get_legend_handles_labels(), loc="outside lower center", ncols=5)
    figure.savefig(results.folder / "size-against-runs.svg", metadata={"Date": None})


def _curve(case: Case, reducer: str, cap: float, keep: Path) -> Curve:
    """Return the smallest interesting candidate that the test had seen after each run."""
    with scratch() as copies:
        folder = shlex.quote(str(copies))
        hook = (
            f"echo >> {folder}/count;"
            f' ((failing)) && cp "$file" {folder}/$(stat -c %s {folder}/count).mlir'
        )
        outcome = race(case, reducer, cap, keep, hook=hook)
        curve = [(1, GenericSize.of(case.generic_source).tokens)]
        runs = sorted(int(path.stem) for path in copies.glob("*.mlir"))
        for run in runs:
            if run >= curve[-1][0] * _SPACING or run == runs[-1]:
                text = (copies / f"{run}.mlir").read_text(errors="replace")
                curve.append((run, min(curve[-1][1], case.size(text).tokens)))
    return [*curve, (max(outcome.runs, 1), min(curve[-1][1], outcome.size.tokens))]
