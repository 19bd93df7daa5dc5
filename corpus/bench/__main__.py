"""`python -m corpus.bench PART`"""

from pathlib import Path

import click

from corpus.bench.ablation import ablation
from corpus.bench.cases import cases
from corpus.bench.driver import driver
from corpus.bench.features import features
from corpus.bench.forms import forms
from corpus.bench.jobs import jobs
from corpus.bench.night import night
from corpus.bench.opt import opt
from corpus.bench.plot import plot
from corpus.bench.results import Results
from corpus.bench.size import size
from corpus.bench.wrong_code import wrong_code
from corpus.case import make_crashes_cheap


@click.group(
    commands=[cases, plot, jobs, driver, opt, size, forms, features, wrong_code, night, ablation]
)
@click.option("--out", type=click.Path(path_type=Path), default="build/bench", show_default=True)
@click.pass_context
def bench(context: click.Context, out: Path) -> None:
    """Measure the project. Each part writes PART.jsonl and PART.md, and keeps its results."""
    make_crashes_cheap()
    context.obj = Results(out, str(context.invoked_subcommand))


if __name__ == "__main__":
    bench()
