"""The command-line options that several parts share."""

from collections.abc import Sequence

import click

from corpus.bench.race import PEERS
from corpus.bench.results import Results
from corpus.case import Case, cases_in

SETS = ("cases", "held-out", "unseen", "fresh")
OUR_CAP = 300
"""Seconds after which a run of ours counts as stuck."""

pass_results = click.make_pass_decorator(Results)


def _select(context: click.Context, _: click.Parameter, names: Sequence[str]) -> list[Case]:
    known = cases_in(*SETS)
    if unknown := set(names) - {*SETS, *(case.name for case in known)}:
        raise click.BadParameter(f"no such case or set: {', '.join(sorted(unknown))}", context)
    return [case for case in known if {case.name, case.folder.parent.name} & set(names)]


def selection(*default: str) -> click.Argument:
    """Return the argument that names cases, or whole sets of them."""
    return click.Argument(["selected"], nargs=-1, default=default, callback=_select)


def peers(*default: str) -> click.Option:
    return click.Option(
        ["--peer", "peers"],
        type=click.Choice(PEERS),
        multiple=True,
        default=default,
        help="Run this peer too; may be repeated.",
        show_default=bool(default),
    )


def only(*parts: str) -> click.Argument:
    """Return the argument that chooses among a command's measurements."""
    return click.Argument(["parts"], nargs=-1, type=click.Choice(parts), default=parts)
