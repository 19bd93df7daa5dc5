"""Real differences between two compilations, reduced by comparing two commands or with a script."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import click

from corpus.bench.options import only, pass_results
from corpus.bench.results import Results, Row, scratch
from corpus.bench.timing import timed
from corpus.case import CORPUS
from corpus.compilers import bin_folder, search_path

_FOLDER = CORPUS / "wrong-code"
_RUN = f"'{CORPUS / 'models' / 'run'}' {{}}"
_WITHOUT_INPUTS = {
    "script": (_FOLDER / "input.mlir", ["--test", str(_FOLDER / "differs.sh"), "--defined"]),
    "fusion": (_FOLDER / "input.mlir", ["--compare", _RUN, f"{_RUN} --affine-loop-fusion"]),
    "heat": (
        CORPUS / "models" / "heat.linalg.mlir",
        ["--compare", _RUN, f"{_RUN} --test-linalg-data-layout-propagation"],
    ),
}
_MODELS = json.loads((_FOLDER / "cases.json").read_text())


@click.command(params=[only(*_WITHOUT_INPUTS, *_MODELS)])
@click.option("--cap", default=540.0, show_default=True, help="Seconds for each case.")
@pass_results
def wrong_code(results: Results, parts: list[str], cap: float) -> None:
    """Reduce the miscompiles at -j 1."""
    rows: list[Row] = []
    for name in parts:
        result = (results.folder / f"wrong-code.{name}.mlir").resolve()
        result.unlink(missing_ok=True)
        with scratch() as work:
            test, env = set_up(name, work)
            options = ["-o", str(result), "-j", "1", "--report", "report.json"]
            timing = timed(["reduce", "input.mlir", *options, *test], work, cap, env)
            shutil.copy(work / "log", result.with_suffix(".log"))
            file = work / "report.json"
            report = json.loads(file.read_text()) if file.exists() else {}
        row = {
            "Case": name,
            "Ended": timing.ended,
            "Operations in": report.get("before", {}).get("operations"),
            "Operations": report.get("after", {}).get("operations"),
            "Runs": report.get("runs"),
            "Differs by": " ".join(report.get("culprits", ())),
            "Seconds": timing.seconds,
        }
        rows.append(results.record(row))
    results.table("Wrong code", rows)


def set_up(name: str, folder: Path) -> tuple[list[str], dict[str, str]]:
    """Write a case's `input.mlir` and inputs. Return its options and its environment."""
    if name in _WITHOUT_INPUTS:
        program, test = _WITHOUT_INPUTS[name]
        shutil.copy(program, folder / "input.mlir")
        return test, dict(os.environ)
    case = _MODELS[name]
    subprocess.run([bin_folder("jax") / "python", _FOLDER / "models.py", name, folder], check=True)
    path = os.pathsep.join([*map(search_path, case["needs"]), str(Path(sys.executable).parent)])
    return ["--inputs", "inputs.npz", "--compare", *case["compare"]], os.environ | {"PATH": path}
