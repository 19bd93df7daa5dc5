"""One failure through each feature, by the command and by the Python API."""

import shlex
import sys
from typing import NamedTuple

import click

from corpus.bench.one_failure import EARLIER_PASSES, FAILURE, PASS, TOOL, measured, program
from corpus.bench.options import pass_results
from corpus.bench.results import Results

_SCRIPT = f"""#!/bin/sh
{TOOL} {PASS} "$1" >/dev/null 2>log
grep -q '{FAILURE}' log"""
_SET_UP = f"echo {shlex.quote(_SCRIPT)} > test.sh; chmod +x test.sh"
_API = """
from pathlib import Path
from interestingness import Command, Script
from reducer import Options, reduce
path = Path("input")
result = reduce(path, {test}, Options(jobs=1, **{options}))
Path("result").write_text(result.text)
print(result.runs, "test runs")"""


class _Feature(NamedTuple):
    name: str
    command: tuple[str, ...] = (TOOL, PASS)
    """Empty for the script."""
    flags: str = ""
    options: dict[str, object] | None = {}  # noqa: RUF012
    """None where only the command has the feature."""
    before: str = ""
    """Flags of an earlier reduction."""


_FEATURES = (
    _Feature("a bare command"),
    _Feature("a script that hides the errors", ()),
    _Feature("a pipe in a line of shell", ("sh", "-c", f"{TOOL} --cse {{}} | {TOOL} {PASS}")),
    _Feature("flags to drop", (TOOL, *EARLIER_PASSES, PASS)),
    _Feature("--good", flags=f"--good '{TOOL} --cse'", options={"good": f"{TOOL} --cse"}),
    _Feature("--defined", flags="--defined", options={"defined": True}),
    _Feature("--polish", flags="--polish", options={"polish": True}),
    _Feature("--issue and --report", flags="--issue issue.md --report report.json", options=None),
    _Feature("stopped, then --resume", flags="--resume", options=None, before="--max-runs 6"),
)


@click.command()
@click.argument("operations", nargs=-1, type=int, default=(200, 20_000))
@pass_results
def features(results: Results, operations: list[int]) -> None:
    """Each feature by the command and the API, on programs of so many OPERATIONS."""
    table: dict[str, dict[str, object]] = {each.name: {"Feature": each.name} for each in _FEATURES}
    for count in operations:
        content = program(count).encode()
        for feature in _FEATURES:
            for interface, line in (("Command", _by_command(feature)), ("API", _by_api(feature))):
                figures = measured(content, f"{_SET_UP}; {line}") if line else {}
                results.record({"feature": feature.name, interface: count, **figures})
                table[feature.name][f"{interface} at {count:,}"] = figures.get("Seconds")
    results.table("Seconds by feature", list(table.values()))


def _by_command(feature: _Feature) -> str:
    test = f"-- {shlex.join(feature.command)}" if feature.command else "--test ./test.sh"
    stages = [feature.before] * bool(feature.before) + [feature.flags]
    return " && ".join(f"reduce input -j1 -o result {flags} {test}" for flags in stages)


def _by_api(feature: _Feature) -> str | None:
    if feature.options is None:
        return None
    test = f"Command({feature.command}" if feature.command else 'Script(Path("test.sh")'
    code = _API.format(test=f"{test}, input_path=path)", options=feature.options)
    return shlex.join([sys.executable, "-c", code])
