"""The command-line options that several parts share."""

from collections.abc import Sequence
from pathlib import Path

import click

from corpus.bench.race import PEERS
from corpus.bench.results import Results
from corpus.case import Case, all_cases

OUR_CAP = 300
"""Seconds after which a run of ours counts as stuck."""

pass_results = click.make_pass_decorator(Results)


def _select(context: click.Context, _: click.Parameter, names: Sequence[str]) -> list[Case]:
    known = all_cases()
    chosen: dict[str, Case] = {}
    for name in names:
        found = [case for case in known if name in (case.compiler, case.name, _path(case))]
        if not found and Path(name, "case.json").exists():
            found = [Case.load(Path(name).resolve())]
        if not found:
            raise click.BadParameter(f"no such compiler or case: {name}", context)
        chosen |= {_path(case): case for case in found}
    return [chosen[path] for path in sorted(chosen)] or known


def _path(case: Case) -> str:
    return f"{case.compiler}/{case.name}"


def selection(*default: str) -> click.Argument:
    """Return the argument that names cases, or all those of a compiler."""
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
