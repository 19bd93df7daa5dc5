"""A real miscompile, reduced with its script and by comparing two commands."""

import shutil
import subprocess

import click

from corpus.bench.options import only, pass_results
from corpus.bench.results import Results, Row, scratch
from corpus.bench.timing import timed
from corpus.case import CORPUS, measure

_SCRIPT = str(CORPUS / "wrong-code" / "differs.sh")
_RUN = CORPUS / "models" / "run"
_FORMS = {
    "script": ["--test", _SCRIPT, "--defined"],
    "compare": ["--compare", f"'{_RUN}' {{}}", f"'{_RUN}' {{}} --affine-loop-fusion"],
}


@click.command(params=[only(*_FORMS)])
@click.option("--cap", default=540.0, show_default=True, help="Seconds for each form.")
@pass_results
def wrong_code(results: Results, parts: list[str], cap: float) -> None:
    """Reduce the miscompile at -j 2."""
    rows: list[Row] = []
    for form in parts:
        with scratch() as work:
            shutil.copy(CORPUS / "wrong-code" / "input.mlir", work)
            result = (results.folder / f"wrong-code.{form}.mlir").resolve()
            result.unlink(missing_ok=True)
            command = ["reduce", "input.mlir", "-o", str(result), "-j", "2", *_FORMS[form]]
            timing = timed(command, work, cap)
            shutil.copy(work / "log", result.with_suffix(".log"))
        holds = result.exists() and subprocess.run([_SCRIPT, result]).returncode == 0
        row = {
            "Form": form,
            "Ended": timing.ended,
            "Passes the script": holds,
            "Operations": measure("mlir-opt-22", result.read_text()).ops if holds else None,
            "Seconds": timing.seconds,
        }
        rows.append(results.record(row))
    results.table("Wrong code", rows)
