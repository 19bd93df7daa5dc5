"""One case reduced in two ways: with more jobs, and without a script."""

from dataclasses import asdict

import click

from corpus.bench.options import OUR_CAP, SETS, pass_results, selection
from corpus.bench.race import race
from corpus.bench.results import Results, Row
from corpus.case import Case


@click.command(params=[selection("copy-generate-segv")])
@pass_results
def jobs(results: Results, selected: list[Case]) -> None:
    """-j 2 against -j 1, with a test that takes a second."""
    keep = results.folder / "jobs"
    rows: list[Row] = []
    for case in selected:
        one, two = (race(case, "reduce", 3 * OUR_CAP, keep, count, "sleep 1") for count in (1, 2))
        results.record(asdict(one))
        results.record(asdict(two))
        texts = {(keep / f"{case.name}.reduce.{count}.mlir").read_text() for count in (1, 2)}
        rows.append(
            {
                "Case": case.name,
                "Runs, -j 1": one.runs,
                "Runs, -j 2": two.runs,
                "Seconds, -j 1": one.seconds,
                "Seconds, -j 2": two.seconds,
                "Times faster": one.seconds / two.seconds,
                "Same result": one.holds and len(texts) == 1,
            }
        )
    results.table("Two jobs against one", rows)


@click.command(params=[selection(*SETS)])
@pass_results
def bare(results: Results, selected: list[Case]) -> None:
    """`reduce FILE -- COMMAND` against the test script."""
    keep = results.folder / "bare"
    rows: list[Row] = []
    for case in selected:
        script, command = (race(case, reducer, OUR_CAP, keep) for reducer in ("reduce", "bare"))
        results.record(asdict(script))
        results.record(asdict(command))
        rows.append(
            {
                "Case": case.name,
                "Ended": command.ended,
                "Passes the script": command.holds,
                "Tokens, script": script.tokens,
                "Tokens, command": command.tokens,
                "Ratio": command.tokens / script.tokens,
                "Seconds, script": script.seconds,
                "Seconds, command": command.seconds,
            }
        )
    results.table("A bare command against a script", rows)
