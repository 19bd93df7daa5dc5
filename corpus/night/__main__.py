"""`python -m corpus.night make|score|rules`"""

from collections import Counter
from pathlib import Path

import click

from corpus.case import make_crashes_cheap
from corpus.night.fuzzer import make_night
from corpus.night.replay import groupings
from corpus.night.truth import (
    hashed_buckets,
    read_labels,
    reported_buckets,
    score,
    with_second_causes,
)


@click.group()
def night() -> None:
    """Make a night of fuzz findings, or score a triage of one."""


@night.command()
@click.argument("folder", type=click.Path(path_type=Path))
@click.option("--seed", default=1, show_default=True)
@click.option("--findings", default=1000, show_default=True)
def make(folder: Path, seed: int, findings: int) -> None:
    """Fill a new FOLDER with each compiler's crash reproducers, and truth.json."""
    make_crashes_cheap()
    fuzzer = make_night(folder, seed, findings)
    causes = Counter(f"{Path(name).parent} {label.cause}" for name, label in fuzzer.labels.items())
    for what, count in [*sorted(causes.items()), *fuzzer.tally.items()]:
        click.echo(f"{count:6} {what}")


@night.command("score")
@click.argument("findings", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.argument("report", type=click.Path(exists=True, path_type=Path))
def score_report(findings: Path, report: Path) -> None:
    """Score the report.json that triage wrote for FINDINGS, one compiler's folder of a night."""
    labels = read_labels(findings.parent, findings.name)
    rivals = {
        "reduce-triage": reported_buckets(report),
        "top three frames": hashed_buckets(labels),
    }
    for name, grouping in rivals.items():
        click.echo(f"{name}: {score(with_second_causes(labels, grouping, findings), grouping)}")


@night.command()
@click.argument("findings", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.argument("out", type=click.Path(exists=True, path_type=Path))
def rules(findings: Path, out: Path) -> None:
    """Switch off each merge rule in turn. OUT holds one run of triage on FINDINGS."""
    labels = read_labels(findings.parent, findings.name)
    labels = with_second_causes(labels, reported_buckets(out / "report.json"), findings)
    for name, grouping in groupings(findings, out):
        click.echo(f"{name}: {score(labels, grouping)}")


if __name__ == "__main__":
    night()
