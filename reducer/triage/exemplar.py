"""A finding that stands for its bug, reduced if there was time."""

from dataclasses import dataclass, replace
from enum import IntEnum

from reducer.intake.source import Source
from reducer.session.options import Reduced, Result
from reducer.triage.symptom import Symptom, operations_in


class Stage(IntEnum):
    """The most useful first."""

    REDUCED = 0
    PARTLY_REDUCED = 1
    IRREDUCIBLE = 2
    WAITING = 3


@dataclass(frozen=True, kw_only=True)
class Exemplar:
    id: str
    digest: str
    """Of the finding that it came from."""
    symptom: Symptom
    stage: Stage
    file: Source
    command: tuple[str, ...]
    """With `{}` for the file; empty under a script."""
    operations: int | None = None
    one_pass: Reduced | None = None
    core: frozenset[str] = frozenset()
    """The telling operations that are left once it is fully reduced."""
    seconds: float
    """What one run of the finding took."""
    checked_with: str
    """The fingerprint of the last compiler that ran it."""
    state: str = "failing"
    """With that compiler: `failing`, `passing`, or `changed` if it does something else."""
    note: str = ""

    @property
    def is_unfinished(self) -> bool:
        return self.stage in (Stage.PARTLY_REDUCED, Stage.WAITING)

    def explains(self, symptom: Symptom) -> bool:
        """Say whether a finding with the same key holds all that the bug is known to need."""
        # Reduction may bring in an operation that its finding never had.
        return self.core & self.symptom.operations <= symptom.operations

    def reduced_to(self, result: Result, stage: Stage) -> "Exemplar":
        failure = replace(self.symptom.failure, excerpt=result.excerpt)
        core = operations_in((result.one_pass or result).text)
        return replace(
            self,
            symptom=replace(self.symptom, failure=failure),
            stage=stage,
            file=result.text,
            command=result.command or (),
            operations=result.size.operations,
            one_pass=result.one_pass,
            core=core if stage is Stage.REDUCED else frozenset(),
            note="" if result.rate == 1 else f"It fails in {result.rate:.0%} of runs.",
        )
