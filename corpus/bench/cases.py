"""Our reducer and its peers on the real failures."""

import itertools
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from statistics import geometric_mean

import click

from corpus.bench.options import OUR_CAP, SETS, pass_results, peers, selection
from corpus.bench.race import Outcome, race
from corpus.bench.results import Results, Row, cell
from corpus.case import Case, measure, read_input

_PEER_TIME_FACTOR = 30


@click.command(params=[selection(*SETS), peers()])
@click.option("--cap", type=float, help="Seconds for each peer.  [default: 30 times ours]")
@click.option("--at-once", default=2, show_default=True, help="Peers that run at the same time.")
@pass_results
def cases(
    results: Results, selected: list[Case], peers: list[str], cap: float | None, at_once: int
) -> None:
    """Size, runs and time on each case, beside any peers."""

    def run(case: Case, reducer: str, seconds: float) -> Outcome:
        outcome = race(case, reducer, seconds, results.folder / "cases")
        results.record(asdict(outcome))
        return outcome

    # Ours run alone and first: their times set the peers' caps.
    ours = {case.name: run(case, "reduce", OUR_CAP) for case in selected}
    groups = itertools.groupby(selected, lambda case: case.folder.parent.name)
    sets = {name: list(members) for name, members in groups}
    for name, members in sets.items():
        results.table(f"Ours on {name}", our_rows([(case, ours[case.name]) for case in members]))
    with ThreadPoolExecutor(at_once) as pool:
        theirs = {
            (case.name, peer): pool.submit(
                run, case, peer, cap or _PEER_TIME_FACTOR * ours[case.name].seconds
            )
            for case in selected
            for peer in peers
        }
    for name, members in sets.items() if peers else ():
        fields = [
            (case, [ours[case.name], *(theirs[case.name, peer].result() for peer in peers)])
            for case in members
        ]
        results.table(f"Tokens left on {name}", peer_rows(fields))


def our_rows(pairs: list[tuple[Case, Outcome]]) -> list[Row]:
    rows: list[Row] = [
        {
            "Case": case.name + ("" if ours.ended == "done" else f" ({ours.ended})"),
            "Holds": ours.holds,
            "Operations in": measure(case.tool, read_input(case.folder)).ops,
            "Operations": ours.ops,
            "Tokens": ours.tokens,
            "Smallest known": case.smallest.tokens,
            "Ratio": ours.tokens / case.smallest.tokens,
            "Bytes": ours.bytes,
            "Runs": ours.runs,
            "Seconds": ours.seconds,
            "Outside the test": _outside([ours]),
        }
        for case, ours in pairs
    ]
    outcomes = [ours for _, ours in pairs]
    summary = {
        "Case": "Geometric mean",
        "Ratio": _mean_ratio(pairs),
        "Bytes": geometric_mean(ours.bytes for ours in outcomes),
        "Runs": geometric_mean(ours.runs or 1 for ours in outcomes),
        "Seconds": geometric_mean(ours.seconds for ours in outcomes),
        "Outside the test": f"{_outside(outcomes)} of the total",
    }
    return [*rows, summary]


def peer_rows(fields: list[tuple[Case, list[Outcome]]]) -> list[Row]:
    """Tabulate each case's outcomes, of which ours is the first."""
    rows: list[Row] = [
        {"Case": case.name}
        | {outcome.reducer: _describe(outcome) for outcome in field}
        | {"Ours is smallest": all(field[0].tokens < peer.tokens for peer in field[1:])}
        for case, field in fields
    ]
    summary: dict[str, object] = {"Case": "Times the smallest known, geometric mean"}
    for index, first in enumerate(fields[0][1]):
        ran = [(case, field[index]) for case, field in fields if field[index].ended != "missing"]
        summary[first.reducer] = _mean_ratio(ran) if ran else None
    return [*rows, summary]


def _describe(outcome: Outcome) -> str:
    if outcome.ended == "missing":
        return "no such tool"
    left = cell(outcome.tokens) if outcome.holds else "nothing"
    return f"{left}; {cell(outcome.runs)} runs, {outcome.ended} at {outcome.seconds:.1f} s"


def _mean_ratio(pairs: list[tuple[Case, Outcome]]) -> float:
    return geometric_mean(outcome.tokens / case.smallest.tokens for case, outcome in pairs)


def _outside(outcomes: list[Outcome]) -> str:
    in_test = sum(outcome.seconds_in_test for outcome in outcomes)
    return f"{1 - in_test / sum(outcome.seconds for outcome in outcomes):.0%}"
