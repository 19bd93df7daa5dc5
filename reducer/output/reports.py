"""A result as figures for a program, and as text for an issue tracker."""

import json
import re
from dataclasses import asdict, replace
from pathlib import Path

from reducer.compilers.command_line import run_line, shell_line
from reducer.compilers.finder import is_compiler
from reducer.options import Reduced, Result

ISSUE_FILE = "repro.mlir"
# A run's own scratch path means nothing to the reader.
_SCRATCH_FILE = re.compile(r"/\S*?/reduce-[^/\s]+/[^\s:\"']*")


def report_json(result: Result, interrupted: bool) -> str:
    one_pass = result.one_pass
    report = {
        "ended": "interrupted" if interrupted else "budget" if result.budget_spent else "done",
        "failure": result.failure,
        "failure_rate": result.rate,
        "tool": result.tool,
        "before": asdict(result.before),
        "after": asdict(result.size),
        "command": result.command,
        "one_pass": one_pass and {"command": one_pass.command, "after": asdict(one_pass.size)},
        "runs": result.runs,
        "own_compiler_starts": result.own_compiler_starts,
        "compiler_starts": result.runs + result.own_compiler_starts,
        "seconds": round(result.seconds, 3),
        "test_seconds": round(result.test_seconds, 3),
        "moves": {
            name: asdict(figures) | {"seconds": round(figures.seconds, 3)}
            for name, figures in result.moves.items()
        },
        "errors": result.errors,
    }
    return json.dumps(report, indent=2) + "\n"


def without_scratch_paths(text: str, input_path: Path | None = None) -> str:
    """A scratch path ends with the input's own, which may hold spaces, colons and quotes."""
    if input_path:
        text = re.sub(rf"/\S*?/reduce-\S*?{re.escape(str(input_path))}", ISSUE_FILE, text)
    return _SCRATCH_FILE.sub(ISSUE_FILE, text)


def without_compiler_path(shown: Reduced) -> Reduced:
    """Where the reporter keeps the compiler is of no use to the reader."""
    if not shown.command or not is_compiler(shown.command[0]):
        return shown
    command = (Path(shown.command[0]).name, *shown.command[1:])
    text = shown.text.replace(run_line(shown.command), run_line(command), 1)
    return replace(shown, text=text, command=command)


def bug_report(shown: Reduced, version: str | None, how_to_run: str = "", rate: float = 1) -> str:
    """Return Markdown. `how_to_run` is shown where the test is no command."""
    command = shell_line(shown.command, ISSUE_FILE) if shown.command else how_to_run
    how_often = "" if rate == 1 else f" (in {rate:.0%} of runs)"
    sections = [
        ("Command", "sh", command),
        (f"Input (`{ISSUE_FILE}`)", "mlir", shown.text),
        (f"Failure{how_often}", "", without_scratch_paths(shown.excerpt)),
        ("Version", "", version),
    ]
    return "\n".join(
        f"### {title}\n\n{_fenced(text, language)}" for title, language, text in sections if text
    )


def _fenced(text: str, language: str) -> str:
    """The fence is longer than any run of backticks inside, so that the text cannot end it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.strip()}\n{fence}\n"
