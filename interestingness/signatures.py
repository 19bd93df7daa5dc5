"""Naming the failures that a run shows."""

import re

from interestingness.crashes import read_crashes
from interestingness.diagnostics import read_diagnostics
from interestingness.failure import Failure, Kind
from interestingness.run import Ending, Run
from interestingness.tracebacks import read_tracebacks, with_exception_line

_LONGEST_LINE = 2000  # Bounds what the patterns can cost.

_TRACEBACK = "Traceback (most recent call last):"
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_SHELL_NOTICE = re.compile(
    r"(?:^|: +(?:line \d+: +)?\d+ )(Segmentation fault|Aborted|Bus error|Illegal instruction"
    r"|Floating point exception)(?= |$)",
    re.M,
)
_NOTICED_SIGNALS = {"S": "SIGSEGV", "A": "SIGABRT", "B": "SIGBUS", "I": "SIGILL", "F": "SIGFPE"}


def read_failures(run: Run, *, shell_notices: bool = True) -> list[Failure]:
    """Every failure that a run shows, the most specific first; none if it names none.

    `shell_notices` says whether to believe a shell's own "Segmentation fault".
    """
    if run.ending is Ending.TIMEOUT:
        return [Failure(Kind.HANG, excerpt=run.outcome)]
    if run.ending is Ending.MEMORY:
        return [Failure(Kind.MEMORY, excerpt=run.outcome)]
    whole = _COLOUR.sub("", run.output).replace("\r\n", "\n")
    output = "\n".join(line[:_LONGEST_LINE] for line in whole.split("\n"))
    signal = run.signal
    if shell_notices and not signal and (notice := _SHELL_NOTICE.search(output)):
        signal = _NOTICED_SIGNALS[notice[1][0]]
    diagnostics, exceptions = list(read_diagnostics(whole)), list(read_tracebacks(output))
    if exceptions:
        diagnostics = with_exception_line(diagnostics, output)
    crashes = read_crashes(output, signal)
    # Bindings that have raised an error may crash as Python shuts down, in some runs only.
    has_raised = exceptions and "error: " in output.rpartition(_TRACEBACK)[2] and diagnostics
    if has_raised and all(each.is_memory_fault and not each.frames for each in crashes):
        crashes = []
    return [*crashes, *diagnostics, *exceptions]
