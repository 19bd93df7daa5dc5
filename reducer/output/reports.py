"""A result as figures for a program, and as text for an issue tracker."""

import json
import platform
import re
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

from interestingness.shell import PLACEHOLDER
from reducer.compilers.command_line import run_line, shell_line, without_run_line
from reducer.compilers.shell_stages import changes_folder
from reducer.intake.source import UNNAMED
from reducer.options import Reduced, Result
from reducer.output.attachments import Attachment
from reducer.output.file import ir_suffix
from reducer.output.local_paths import without_local_paths
from reducer.output.secrets import without_secrets
from reducer.output.title import as_code, title_of

_KINDS = {"python": "Script", "sh": "Script"}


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
    title: str | None = None,
    stack: Sequence[str] = (),
    input_path: Path = UNNAMED,
    how_to_run: str = "",
    files: Sequence[Attachment] = (),
    inputs: str | None = None,
    culprits: Sequence[str] = (),
    rate: float = 1,
    good: Sequence[str] | None = None,
    source: Reduced | None = None,
    one_pass: Reduced | None = None,
) -> str:
    """Return Markdown that holds no local path and no credential.

    `title` names the failure, and `stack` its frames. `how_to_run` is a line of shell with `{}`
    for the file, shown where the test is no command. `files` are what the command needs besides.
    `good` is a command that passes on the file. `source` is the program from which earlier passes
    made the shown one, and `one_pass` what they make of the shown one.
    """
    file = f"repro{ir_suffix(input_path)}"
    how_to_run = PLACEHOLDER.sub(file, without_local_paths(how_to_run, relative_too=True))
    own_name = rf"(?<![\w.-]){re.escape(input_path.name)}(?![\w.])"
    excerpt = re.sub(own_name, file, without_local_paths(shown.excerpt, known=[input_path]))
    sections = [
        ("Command", "sh", _line(shown.command, file, files) if shown.command else how_to_run),
        *((f"{_KINDS.get(f.language, 'File')} ({as_code(f.name)})", *f[1:]) for f in files),
        ("Also needed", "", "\n".join(each.name for each in files if not each.text)),
        (f"Input (`{file}`)", "mlir", _text(shown, files)),
        ("Arguments", "", inputs),
        ("What changes the answer", "", without_local_paths("\n".join(culprits))),
        (f"Failure{'' if rate == 1 else f' (in {rate:.0%} of runs)'}", "", excerpt),
        ("This command passes on the same input", "sh", good and _line(good, file, files)),
    ]
    for other, stem, caption in (
        (source, "source", "The same failure from the front end's program"),
        (one_pass, "one-pass", "The pass that fails, on what the earlier ones make of that"),
    ):
        if other and other.command:
            name = f"{stem}{ir_suffix(input_path)}"
            sections += [
                (caption, "sh", _line(other.command, name, files)),
                (f"That program (`{name}`)", "mlir", _text(other, files)),
            ]
    host = f"Host: {platform.system()} {platform.machine()}"
    sections.append(("Version", "", version and f"{without_local_paths(version)}\n{host}"))
    heading = title and title_of(title, shown.command or (), version or "", stack)
    parts = [f"# {heading}\n"] if heading else []
    parts += [
        f"### {name}\n\n{_fenced(str(body), language)}" for name, language, body in sections if body
    ]
    return without_secrets("\n".join(parts))


def _public(argv: Sequence[str], files: Sequence[Attachment]) -> list[str]:
    words = [without_local_paths(word, relative_too=True) for word in argv]
    return [f"./{words[0]}", *words[1:]] if words[0] in (each.name for each in files) else words


def _line(argv: Sequence[str], file: str, files: Sequence[Attachment]) -> str:
    return shell_line(_public(argv, files), f'"$PWD"/{file}' if changes_folder(argv) else file)


def _text(shown: Reduced, files: Sequence[Attachment]) -> str:
    if not shown.command or shown.text == (body := without_run_line(shown.text)):
        return shown.text
    return run_line(_public(shown.command, files)) + body


def _fenced(text: str, language: str) -> str:
    """The fence is longer than any run of backticks inside, so that the text cannot end it."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{language}\n{text.strip()}\n{fence}\n"
