"""A finding that represents its bug, reduced if there was time."""

from dataclasses import dataclass, field, replace
from enum import IntEnum

from interestingness import Run, read_failures
from reducer import Reduced, Source
from reducer.triage.run.heap import GUARD_THE_HEAP
from reducer.triage.run.shrink import ShrinkResult
from reducer.triage.run.symptom import Symptom, operations_in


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
    """With `{}` for the file; empty where the test is no command."""
    comparison: tuple[str, ...] = ()
    """Under `--compare`, the two lines of shell, with as few passes as the difference needs."""
    inputs: dict[str, bytes] = field(default_factory=dict)
    """What it needs in place of each file of `--inputs`, by the suffix that the report gives it."""
    arguments: str = ""
    """Those arrays as text."""
    operations: int | None = None
    one_pass: Reduced | None = None
    core: frozenset[str] = frozenset()
    """The operations that are left once it is fully reduced, without scaffolding."""
    root_cause: Symptom | None = None
    """Set where `symptom` is a secondary failure."""
    found_as: tuple[str, str] | None = None
    """The key of its finding's symptom, where that differs from its own under one compiler."""
    rate: float = 1
    """The share of runs in which it fails."""
    seconds: float
    """What one run of the finding took."""
    checked_with: str
    """The fingerprint of the last compiler that ran it."""
    state: str = "failing"
    """With that compiler: `failing`, `passing`, or `changed` if it does something else."""
    note: str = ""
    release: str = ""
    """Of the code that read its failure; empty in histories of formats 1 and 2."""
    blames_placeholder: bool = False
    """An old release reduced it to an error about an operation that its finding did not have."""

    @property
    def is_unfinished(self) -> bool:
        return self.stage in (Stage.PARTLY_REDUCED, Stage.WAITING)

    @property
    def is_memory_fault(self) -> bool:
        return bool(self.root_cause and self.root_cause.failure.is_crash)

    @property
    def heap_settings(self) -> tuple[str, ...]:
        """The words that its command needs before the compiler's, if any."""
        return GUARD_THE_HEAP * (self.command[: len(GUARD_THE_HEAP)] == GUARD_THE_HEAP)

    @property
    def reduced_symptom(self) -> Symptom:
        return replace(self.symptom, operations=self.core)

    def explains(self, symptom: Symptom) -> bool:
        """Say whether a finding fails alike, and holds all that the bug is known to need."""
        # Reduction may bring in an operation that its finding never had.
        needed = self.core & self.symptom.operations
        # A crash that came from a memory fault does so in other findings too. An error need not.
        is_alike = symptom.key == self.symptom.key or (
            symptom.key == self.found_as and symptom.failure.is_crash
        )
        return is_alike and needed <= symptom.operations

    def replaces(self, old: "Exemplar") -> bool:
        """Say whether this is the bug that `old` had before it was reduced to a placeholder."""
        ours, theirs = self.symptom, old.symptom
        return (
            old.blames_placeholder
            and ours.blamed_pass == theirs.blamed_pass
            and ours.failure.message == theirs.failure.message
            and (self.digest == old.digest or not theirs.operations.isdisjoint(ours.failure.blamed))
        )

    def after(self, shrunk: ShrinkResult) -> "Exemplar":
        result, root_cause = shrunk.result, shrunk.root_cause
        if not result:
            note = f"It could not be reduced: {shrunk.problem}"
            return replace(self, stage=Stage.IRREDUCIBLE, note=note)
        if result.inputs and not shrunk.is_finished:  # A reduction starts from the user's inputs.
            return replace(self, stage=Stage.PARTLY_REDUCED)
        # The finding's own words may quote names and types that the result no longer has.
        kept = shrunk.shows or self.symptom.failure
        shown = next(filter(kept.matches, read_failures(Run(1, stderr=result.excerpt))), kept)
        failure = replace(kept, words=shown.words, excerpt=result.excerpt)
        blamed = self.symptom.blamed_pass
        if result.culprits and blamed not in result.culprits:  # It held a second miscompile.
            blamed = result.culprits[-1]
        is_other = shrunk.shows or blamed != self.symptom.blamed_pass
        core = operations_in((result.one_pass or result).text)
        notes = [
            *[f"It fails in {result.rate:.0%} of runs"] * (result.rate < 1),
            *([root_cause.note] if root_cause else []),
            *(f"Reduced without {error}" for error in result.errors),
        ]
        return replace(
            self,
            root_cause=root_cause.symptom if root_cause else None,
            found_as=self.symptom.key if is_other else self.found_as,
            rate=result.rate,
            symptom=replace(self.symptom, failure=failure, blamed_pass=blamed),
            stage=Stage.REDUCED if shrunk.is_finished else Stage.PARTLY_REDUCED,
            file=result.text,
            command=result.command or (),
            comparison=result.comparison,
            inputs=result.inputs.by_suffix() if result.inputs else {},
            arguments=result.inputs.describe() if result.inputs else "",
            operations=result.size.operations,
            one_pass=result.one_pass,
            core=core if shrunk.is_finished else frozenset(),
            note=". ".join(notes),
        )
