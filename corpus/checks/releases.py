"""Does a result behave like its input under other releases of the compiler?"""

import shutil
from dataclasses import replace
from pathlib import Path

from corpus.case import Case
from corpus.checks.same_bug import failure_faults, run_command
from corpus.compilers import MLIR_RELEASES


def agreement(case: Case, source: Path, result: Path) -> dict[str, bool]:
    """Return whether the two files behave alike, for each other release that can tell.

    A release cannot tell if it refuses either file, or if the input fails there in another way.
    """
    if case.command[0] not in MLIR_RELEASES:
        return {}
    agrees = {}
    for release in MLIR_RELEASES:
        if release != case.command[0] and shutil.which(release):
            other = replace(case, command=[release, *case.command[1:]])
            before = _behaviour(other, source)
            if before in ("passes", "has the bug") and (after := _behaviour(other, result)):
                agrees[release] = before == after
    return agrees


def _behaviour(case: Case, file: Path) -> str | None:
    if case.generic_form(file.read_text(errors="replace")) is None:
        return None
    status, errors = run_command(case, file)
    if not failure_faults(case, errors):
        return "has the bug"
    return "fails otherwise" if status or "error:" in errors else "passes"
