"""Takes from a failing Python program the module that JAX or Triton was compiling."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from interestingness import Command, Ending, Limits, Run
from reducer.capture.ready_made import TRITON, XLA, fails_alike
from reducer.errors import InputError

_HOOKS = Path(__file__).resolve().with_name("hooks")
_TESTS = {"triton": TRITON, "xla": XLA}
_FOLDER = ".reduce-capture"  # It exists only in the sandbox.
_MOST_TRIES = 6
_SHOWN_LINES = 12


class Captured(NamedTuple):
    text: str
    command: tuple[str, ...]
    """Compiles a file as the program compiled this module."""
    runs: int


def capture(program: Sequence[str], limits: Limits) -> Captured:
    """Run the program once. Raise InputError unless one of its modules fails alike on its own."""
    run, records = _run_watched(program, limits)
    if run.status == 0 and run.ending is Ending.EXITED:
        raise InputError("the program does not fail, so there is nothing to reduce")
    modules = [record for record in records if "module" in record][:_MOST_TRIES]
    alone = None
    for runs, record in enumerate(modules, 2):
        command = (record["python"], _TESTS[record["compiler"]], *record["arguments"])
        with Command(command) as test:
            alone = test.run(record["module"].encode(), limits)
        if fails_alike(alone, run):
            return Captured(record["module"], command, runs)
    raise InputError(_refusal(run, records, alone))


def _run_watched(program: Sequence[str], limits: Limits) -> tuple[Run, list[dict[str, Any]]]:
    """Return the run and what the hooks saved, the likeliest first."""
    folder = Path.cwd().resolve() / _FOLDER
    with (
        Command(program, input_path=Path(f"{_FOLDER}.stdin")) as test,
        test.workspace.holding(b"") as sandbox,
    ):
        paths = os.pathsep.join(filter(None, [str(_HOOKS), os.environ.get("PYTHONPATH")]))
        variables = {"PYTHONPATH": paths, "REDUCE_CAPTURE": str(sandbox.path(folder))}
        run = test.workspace.run(program, sandbox, limits, None, **variables)  # type: ignore[arg-type]
        saved = [file for path, file in sandbox.written().items() if path.parent == folder]
        records = [json.loads(file.read_bytes()) for file in saved if file.suffix == ".json"]
    # The last compilation, at its earliest stage: that is the nearest to what the user wrote.
    return run, sorted(records, key=lambda record: (-record["began"], record["saved"]))


def _refusal(run: Run, records: list[dict[str, Any]], alone: Run | None) -> str:
    ending = f"The program ended with {_output_tail(run)}"
    if alone:
        return (
            "the module that was being compiled does not fail alike on its own.\n"
            f"{ending}\nThe module alone ended with {_output_tail(alone)}"
        )
    if problem := next((record["problem"] for record in records if "problem" in record), None):
        return f"{problem}\nTry a newer release, or save the module and give it as FILE.\n{ending}"
    return (
        "the program fails, but not while JAX or Triton compiles a module. "
        f"To reduce a file of IR, name it before --.\n{ending}"
    )


def _output_tail(run: Run) -> str:
    lines = (run.stderr.strip() or run.stdout.strip()).splitlines()[-_SHOWN_LINES:]
    return "\n    ".join([run.outcome, *(line[:200] for line in lines)])
