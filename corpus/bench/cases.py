"""Our reducer and its peers on the real failures."""

import itertools
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from statistics import geometric_mean
from typing import NamedTuple

import click

from corpus.bench.limits import limits_file, write_limits
from corpus.bench.options import OUR_CAP, pass_results, peers, selection
from corpus.bench.race import RaceResult, race
from corpus.bench.results import Results, Row, cell
from corpus.case import Case, GenericSize

_PEER_TIME_FACTOR = 30


class _Measured(NamedTuple):
    case: Case
    outcome: RaceResult
    smallest: int | None
    """Tokens of the smallest known reproducer."""

    def size(self, outcome: RaceResult) -> GenericSize | None:
        """A Python program has no input whose size a lost result could be charged."""
        return outcome.size if self.case.input or outcome.verdict.same_bug else None

    def ratio(self, outcome: RaceResult) -> float | None:
        size = self.size(outcome)
        return size.tokens / self.smallest if size and self.smallest else None


@click.command(params=[selection(), peers()])
@click.option("--script", is_flag=True, help="Give our reducer the script that peers get.")
@click.option("--write-limits", "rewrite", is_flag=True, help="Rewrite each limits.json.")
@click.option("--cap", type=float, help="Seconds for each peer.  [default: 30 times ours]")
@click.option("--at-once", default=2, show_default=True, help="Reductions at the same time.")
@pass_results
def cases(
    results: Results,
    selected: list[Case],
    peers: list[str],
    script: bool,
    rewrite: bool,
    cap: float | None,
    at_once: int,
) -> None:
    """Reduce each case that SELECTED names by its compiler, name or folder; by default all."""

    if script and rewrite:
        raise click.UsageError("limits hold for the bare command, not for --script")

    def run(case: Case, reducer: str, seconds: float) -> RaceResult:
        outcome = race(case, reducer, seconds, results.folder / "cases")
        results.record(asdict(outcome))
        return outcome

    def measure(case: Case) -> _Measured:
        outcome = run(case, "reduce-script" if script else "reduce", OUR_CAP)
        return _Measured(case, outcome, _smallest(case))

    # Ours run first, and alone where their times set the peers' caps.
    with ThreadPoolExecutor(1 if peers else at_once) as pool:
        ours = list(pool.map(measure, [case for case in selected if case.input or not script]))
    if not ours:
        raise click.UsageError("a Python program has no script form")
    results.table("Each case", [_case_row(one) for one in ours])
    groups = itertools.groupby(ours, lambda one: one.case.compiler)
    summary = [_summary_row(compiler, list(members)) for compiler, members in groups]
    results.table("By compiler", [*summary, _summary_row("all", ours)])
    if rewrite:
        _rewrite_limits(ours)
    if peers:
        with ThreadPoolExecutor(at_once) as pool:
            theirs = [
                [
                    pool.submit(run, one.case, peer, cap or _PEER_TIME_FACTOR * one.outcome.seconds)
                    for peer in peers
                ]
                for one in ours
            ]
        finished = [[future.result() for future in futures] for futures in theirs]
        results.table("Tokens left", _peer_rows(ours, finished))


def _rewrite_limits(ours: Sequence[_Measured]) -> None:
    for one in ours:
        if limits_file(one.case).exists():
            try:
                write_limits(one.case, one.outcome)
            except ValueError as error:
                click.echo(error, err=True)


def _smallest(case: Case) -> int | None:
    return case.size(case.smallest.read_text()).tokens if case.smallest.exists() else None


def _case_row(one: _Measured) -> Row:
    case, outcome, verdict = one.case, one.outcome, one.outcome.verdict
    size = one.size(outcome)
    return {
        "Case": f"{case.compiler}/{case.name}",
        "Same bug": verdict.same_bug,
        "Fileable": verdict.fileable,
        "Operations in": GenericSize.of(case.generic_source).ops if case.input else None,
        "Out": size and size.ops,
        "Tokens": size and size.tokens,
        "Ratio": one.ratio(outcome),
        "Runs": outcome.runs,
        "On the IR": outcome.ir_runs,
        "Seconds": outcome.seconds,
        "Outside the test": _outside([outcome]),
        "Faults": "; ".join([outcome.ended] * (outcome.ended != "done") + verdict.faults),
    }


def _summary_row(compiler: str, group: Sequence[_Measured]) -> Row:
    outcomes = [one.outcome for one in group]
    verdicts = [outcome.verdict for outcome in outcomes]
    compared = [all(verdict.releases.values()) for verdict in verdicts if verdict.releases]
    ratios = [ratio for one in group if (ratio := one.ratio(one.outcome))]
    return {
        "Compiler": compiler,
        "Cases": len(group),
        "Same bug": sum(verdict.same_bug for verdict in verdicts),
        "Fileable": sum(verdict.fileable for verdict in verdicts),
        "In the idiom": sum(verdict.fileable and not verdict.idiom for verdict in verdicts),
        "Releases agree": f"{sum(compared)} of {len(compared)}" if compared else None,
        "Mean ratio": _mean(ratios),
        "Worst ratio": max(ratios, default=None),
        "Mean runs": _mean([outcome.runs for outcome in outcomes]),
        "On the IR": _mean([outcome.ir_runs for outcome in outcomes]),
        "Mean seconds": _mean([outcome.seconds for outcome in outcomes]),
        "Outside the test": _outside(outcomes),
    }


def _peer_rows(ours: Sequence[_Measured], theirs: Sequence[Sequence[RaceResult]]) -> list[Row]:
    rows: list[Row] = []
    ratios: dict[str, list[float | None]] = {}
    for one, others in zip(ours, theirs, strict=True):
        field = [one.outcome, *others]
        for outcome in field:
            if outcome.ended != "missing":
                ratios.setdefault(outcome.reducer, []).append(one.ratio(outcome))
        rows.append({"Case": one.case.name} | {each.reducer: _describe(each) for each in field})
    means = {reducer: _mean(values) for reducer, values in ratios.items()}
    return [*rows, {"Case": "Times the smallest known, geometric mean", **means}]


def _describe(outcome: RaceResult) -> str:
    if outcome.ended == "missing":
        return "no such tool"
    left = cell(outcome.size.tokens) if outcome.verdict.same_bug else "nothing"
    return f"{left}; {cell(outcome.runs)} runs, {outcome.ended} at {outcome.seconds:.1f} s"


def _mean(values: Sequence[float | None]) -> float | None:
    known = [value for value in values if value]
    return geometric_mean(known) if known else None


def _outside(outcomes: Sequence[RaceResult]) -> str | None:
    # A reduction that was killed at the cap wrote no report.
    seconds = sum(outcome.seconds for outcome in outcomes if outcome.runs)
    in_test = sum(outcome.seconds_in_test for outcome in outcomes)
    return f"{1 - in_test / seconds:.0%}" if in_test else None
