"""A result as figures for a program, and as text for an issue tracker."""

import json
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from interestingness.shell import PLACEHOLDER
from reducer.compilers.command_line import run_line, shell_line
from reducer.compilers.shell_stages import changes_folder
from reducer.intake.source import UNNAMED
from reducer.options import Reduced, Result
from reducer.output.file import ir_suffix
from reducer.output.local_paths import without_local_paths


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
        "good": result.good,
        "comparison": result.comparison,
        "culprits": result.culprits,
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


def bug_report(
    shown: Reduced,
    version: str | None,
    *,
    input_path: Path = UNNAMED,
    how_to_run: str = "",
    script: tuple[str, str] | None = None,
    inputs: str | None = None,
    culprits: Sequence[str] = (),
    rate: float = 1,
    good: Sequence[str] | None = None,
) -> str:
    """Return Markdown that holds no local path. `how_to_run` is a line of shell with `{}` for the
    file, shown where the test is no command. `script` is the name and text of the Python script
    that it runs. `good` is a command that passes on the file."""
    file, text = f"repro{ir_suffix(input_path)}", shown.text

    def public(argv: Sequence[str]) -> list[str]:
        return [without_local_paths(word, relative_too=True) for word in argv]

    def on_file(argv: Sequence[str]) -> str:
        return shell_line(public(argv), f'"$PWD"/{file}' if changes_folder(argv) else file)

    how_to_run = PLACEHOLDER.sub(file, without_local_paths(how_to_run, relative_too=True))
    if shown.command:
        how_to_run = on_file(shown.command)
        text = text.replace(run_line(shown.command), run_line(public(shown.command)), 1)
    excerpt = without_local_paths(shown.excerpt, known=[input_path])
    own_name = rf"(?<![\w.-]){re.escape(input_path.name)}(?![\w.])"
    sections = [
        ("Command", "sh", how_to_run),
        (f"Script (`{script and script[0]}`)", "python", script and script[1]),
        (f"Input (`{file}`)", "mlir", text),
        ("Arguments", "", inputs),
        ("What changes the answer", "", without_local_paths("\n".join(culprits))),
        (
            f"Failure{'' if rate == 1 else f' (in {rate:.0%} of runs)'}",
            "",
            re.sub(own_name, file, excerpt),
        ),
        ("This command passes on the same input", "sh", good and on_file(good)),
        ("Version", "", without_local_paths(version or "")),
    ]
    return "\n".join(
        f"### {title}\n\n{_fenced(str(body), language)}"
        for title, language, body in sections
        if body
    )


def _fenced(text: str, language: str) -> str:
    """The fence is longer than any run of backticks inside, so that the text cannot end it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.strip()}\n{fence}\n"
