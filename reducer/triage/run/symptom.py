"""What one run says about a bug: the failure, the pass at work, and the operations in play."""

import re
from dataclasses import dataclass

from interestingness import Failure, Kind

_NO_OPERATION = re.compile(r"//.*|(?s:\{-#.*)|\bloc\(.*")
_OPERATION = re.compile(r"""(?:^[ \t]*|= |\{ )"?([a-z_]\w*\.[\w.$]+)\b(?! =)""", re.MULTILINE)
PLACEHOLDER = re.compile(r"(?:builtin\.)?unrealized_conversion_cast|reducer\..*|ub\.poison")
# What holds a program together, or replaces what was deleted, says nothing of its bug.
_SCAFFOLDING = re.compile(
    rf"{PLACEHOLDER.pattern}|builtin\..*|tensor\.empty|.*\.(?:func|return|yield|constant)"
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
        # One miscompile gives a NaN for some values and a wrong number for others.
        is_wrong_code = self.failure.kind is Kind.DIFFERENCE
        return Kind.DIFFERENCE if is_wrong_code else self.failure.signature, self.blamed_pass


def operations_in(text: str) -> frozenset[str]:
    """Return the operations of IR in either syntax, valid or not, without scaffolding."""
    names = set(_OPERATION.findall(_NO_OPERATION.sub("", text)))
    return frozenset(name for name in names if not _SCAFFOLDING.fullmatch(name))
