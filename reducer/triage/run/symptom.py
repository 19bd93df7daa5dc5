"""What one run says about a bug: the failure, the pass at work, and the operations in play."""

import re
from dataclasses import dataclass

from interestingness import Failure, Kind, Run
from interestingness.capture import GAP
from reducer.pipeline.dumps import DUMP_HEADER

_NO_OPERATION = re.compile(r"//.*|(?s:\{-#.*)|\bloc\(.*")
_OPERATION = re.compile(r"""(?:^[ \t]*|= |\{ )"?([a-z_]\w*\.[\w.$]+)\b(?! =)""", re.MULTILINE)
_PASS_IN_HEADER = re.compile(r"(?<=\()[a-z][\w-]*(?=[){])|(?<=: )[a-z][\w-]*")
# What holds a program together, or stands in for what was deleted, says nothing of its bug.
_SCAFFOLDING = re.compile(
    r"builtin\..*|reducer\..*|ub\.poison|tensor\.empty|.*\.(?:func|return|yield|constant)"
)


@dataclass(frozen=True)
class Symptom:
    failure: Failure
    blamed_pass: str
    """Empty where it is not known."""
    operations: frozenset[str]
    """Those that the blamed pass was given, or else those of the file."""

    @property
    def key(self) -> tuple[str, str]:
        return self.failure.signature, self.blamed_pass


def silent_failure(run: Run) -> Failure:
    """For a script that names none."""
    return Failure(Kind.EXIT, str(run.status), excerpt=run.describe())


def operations_in(text: str) -> frozenset[str]:
    """The telling operations of IR in either syntax, valid or not."""
    names = set(_OPERATION.findall(_NO_OPERATION.sub("", text)))
    return frozenset(name for name in names if not _SCAFFOLDING.fullmatch(name))


def last_dump(log: str) -> tuple[str, frozenset[str]] | None:
    """The pass that ran last under `--mlir-print-ir-before-all`, and its operations."""
    headers = [header for header in DUMP_HEADER.finditer(log) if header[1] == "Before"]
    if not headers:
        return None
    title, dump = headers[-1][2], log[headers[-1].end() :]
    if GAP.search(dump):  # Later headers may have been left out.
        return "", operations_in(dump)
    named = _PASS_IN_HEADER.search(title)
    end = re.search(r"^(?:\}.*|.*: error: .*)$", dump, re.MULTILINE)
    return named[0] if named else title.split(" ")[0], operations_in(dump[: end and end.start()])
