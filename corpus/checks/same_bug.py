"""Does a file show its case's bug, and not merely the same message?"""

import re
import shlex
import subprocess
from pathlib import Path
from typing import NamedTuple

from corpus.case import OPERATION, Case

_SECONDS = 300
_CURRENT_OPERATION = re.compile(r'see current operation:\s+(?:%[^"=]*= )?"([\w.$]+)"')
# LLVM's frames without a symbolizer. A library moves between runs, but by whole pages.
_FRAME = re.compile(r"^\d+ +(\S+) +0x[0-9a-f]+([0-9a-f]{3})\b", re.MULTILINE)


class CommandEnd(NamedTuple):
    status: int
    errors: str


def run(case: Case, line: str, work: Path) -> CommandEnd:
    done = subprocess.run(
        ["bash", "-o", "pipefail", "-c", case.with_timeout(line)],
        cwd=work,
        env=case.environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        timeout=_SECONDS,
    )
    return CommandEnd(done.returncode, done.stderr.decode(errors="replace"))


def run_command(case: Case, file: Path) -> CommandEnd:
    """Run the case's command on a file, which lies in a folder that the case has set up."""
    return run(case, case.shell_line(shlex.quote(file.name)), file.parent)


def run_line(file: Path) -> str | None:
    found = re.search(r"^// RUN: (.*)", file.read_text(errors="replace"), re.MULTILINE)
    return found[1].replace("%s", shlex.quote(file.name)) if found else None


def crash_site(errors: str) -> list[tuple[str, str]]:
    """Return two frames below the signal handler and the C library: one may be a shared helper."""
    frames = _FRAME.findall(errors)
    libc = [index for index, (library, _) in enumerate(frames) if library.startswith("libc.")]
    below = frames[libc[0] :] if libc else []
    return [frame for frame in below if not frame[0].startswith("libc.")][:2]


def failure_faults(case: Case, errors: str, original: str | None = None) -> list[str]:
    """Return how a run's standard error differs from the case's bug.

    `original` is what the input printed under the same build of the compiler.
    """
    message = re.search(case.expect, errors)
    if not message:
        return ["another message"]
    faults = []
    if case.blames:
        note = _CURRENT_OPERATION.search(errors, errors.rfind("\n", 0, message.start()) + 1)
        if not note or note[1] != case.blames:
            faults.append(f"blames {note[1] if note else 'no operation'}")
    if case.frame and case.frame not in errors:
        faults.append(f"no frame {case.frame}")
    # A hang that is stopped prints a stack too, of wherever it happened to be.
    stack_counts = not (case.timeout or case.may_crash_later)
    if original is not None and stack_counts and (site := crash_site(original)):
        if not case.frame and crash_site(errors) != site:
            faults.append("crashes elsewhere")
        if "error:" not in original and _unexpected_errors(case, errors):
            faults.append("a new error before the crash")
    return faults


def _unexpected_errors(case: Case, errors: str) -> list[str]:
    found = re.findall(r"error: (.*)", errors)
    return [text for text in found if not (case.hidden_errors and case.hidden_errors in text)]


def bug_faults(case: Case, file: Path, generic: str | None, original: str) -> list[str]:
    """Return how a result misses the bug, under the case's command and under its own RUN line."""
    if generic is None:
        return ["invalid IR"]
    faults = []
    if case.operation and all(name != case.operation for _, name in OPERATION.findall(generic)):
        faults.append(f"no {case.operation}")
    if case.input:
        faults += failure_faults(case, run_command(case, file).errors, original)
    if run_line(file) or not case.input:
        faults += [f"RUN line: {fault}" for fault in run_line_faults(case, file, original)]
    return faults


def run_line_faults(case: Case, file: Path, original: str) -> list[str]:
    line = run_line(file)
    return failure_faults(case, run(case, line, file.parent).errors, original) if line else ["none"]
