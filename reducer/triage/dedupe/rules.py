"""When two reduced failures are one bug.

Hiding a new bug in an old bucket is the worst error, so no single likeness is enough: each rule
needs the operations that are left to agree, and more.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from interestingness import Failure, Kind
from reducer import whole, without_run_line
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.run.symptom import Symptom

_QUOTED_OPERATION = re.compile(r"'([a-z_]\w*)\.[\w.$]+'")
# What follows "must be" is the operation's own type constraint.
_COMPLAINT = re.compile(r"'(?P<name>(?P<dialect>\w+)\.[\w.$]+)' op (?P<text>.*?)(?: must be .*)?")
# The IR's own accessors crash on behalf of whoever misuses them, as may a frame with no name.
_INNOCENT_FRAME = re.compile(
    r".*\+0x\w+|mlir::(?:detail::)?(?:Op[A-Z]\w*|Operation\w*|Value\w*|Block\w*|Region\w*|\w*Type\w*"
    r"|\w*Attr\w*|\w*Builder|\w*Rewriter\w*|Affine(?:Map|Expr)\w*|SymbolTable\w*|IR\w+)::.*"
)


@dataclass(frozen=True)
class Evidence(Symptom):
    program: str


Rule = Callable[[Evidence, Evidence], bool]


def _same_broken_lowering(one: Evidence, other: Evidence) -> bool:
    """Passes that share a pattern lower the very same program to the same invalid operation."""
    complaint = _COMPLAINT.fullmatch(one.failure.message)
    if not complaint or one.failure != other.failure:
        return False
    return f"{complaint['dialect']}." not in one.program and one.program == other.program


def _same_symptom(one: Evidence, other: Evidence) -> bool:
    """A reduction can stop at several minima. The vaguer the failure, the closer they must be."""
    if one.key != other.key:
        return False
    failure = one.failure
    smaller, larger = sorted((one.operations, other.operations), key=len)
    akin = [any(_are_akin(name, each) for each in larger) for name in smaller]
    if failure.frames or _QUOTED_OPERATION.search(failure.message):
        return any(akin) or not smaller
    return all(akin) and bool(smaller or not larger)


def _same_path_to_the_fault(one: Evidence, other: Evidence) -> bool:
    """Code that serves several operations of a dialect crashes on each under the same stack."""
    failure = one.failure
    return (
        failure.kind is Kind.SIGNAL
        and one.key == other.key
        and failure.frames == other.failure.frames
        and len(failure.frames) > 1
        # The verifier trips over what any pattern left broken.
        and not any("verif" in frame.lower() for frame in failure.frames)
        and _dialects(one.operations) == _dialects(other.operations)
    )


def _same_input_to_one_pass(one: Evidence, other: Evidence) -> bool:
    """One bad pointer crashes under several stacks; one bad rewrite makes several operations."""
    return (
        one.blamed_pass == other.blamed_pass
        and one.operations == other.operations
        and _wording(one.failure) == _wording(other.failure)
    )


def _same_crash_site(one: Evidence, other: Evidence) -> bool:
    """A bug in a shared analysis or utility shows in every pass that uses it."""
    first, second = one.failure, other.failure
    return (
        _site(first) == _site(second) != ()
        and _wording(first) == _wording(second)
        and _are_nested(one.operations, other.operations)
    )


def _same_wild_pointer(one: Evidence, other: Evidence) -> bool:
    """A function frees a bad pointer in one run, and faults on it in another."""
    freed, faulted = sorted(
        (one.failure, other.failure), key=lambda each: each.kind is not Kind.HEAP
    )
    return (
        (freed.kind, faulted.steady_message) == (Kind.HEAP, "SIGSEGV")
        and _site(freed) == _site(faulted)[-1:] != ()
        and _are_nested(one.operations, other.operations)
    )


def _same_victim_role(one: Evidence, other: Evidence) -> bool:
    """A pass breaks any operation of some dialect that stands in the same surroundings."""
    role = _victim_role(one)
    return role is not None and role == _victim_role(other)


RULES = (
    _same_symptom,
    _same_path_to_the_fault,
    _same_input_to_one_pass,
    _same_crash_site,
    _same_wild_pointer,
    _same_victim_role,
    _same_broken_lowering,
)


def is_same_bug(one: Exemplar, other: Exemplar, rules: Sequence[Rule] = RULES) -> bool:
    if not (one.stage is other.stage is Stage.REDUCED):
        return False
    pairs = [(_evidence(one, one.root_cause), _evidence(other, other.root_cause))]
    if one.is_memory_fault and other.is_memory_fault:  # Even on a guarded heap a crash can vary.
        pairs.append((_evidence(one), _evidence(other)))
    return any(rule(*pair) for pair in pairs for rule in rules)


def _evidence(exemplar: Exemplar, root_cause: Symptom | None = None) -> Evidence:
    symptom = root_cause or exemplar.reduced_symptom
    return Evidence(symptom.failure, symptom.blamed_pass, symptom.operations, _program(exemplar))


def _program(exemplar: Exemplar) -> str:
    """Without its command, its pipeline and the parameters of its types."""
    text = exemplar.one_pass.text if exemplar.one_pass else str(exemplar.file)
    return re.sub("<.*>", "", str(whole(without_run_line(text)).source)).strip()


def _are_akin(one: str, other: str) -> bool:
    """Such as `memref.load` and `affine.load`, or `linalg.matmul` and `linalg.batch_matmul`."""
    first, second = (set(re.split("[._]", name)[1:]) for name in (one, other))
    return first <= second or second <= first


def _dialects(operations: frozenset[str]) -> set[str]:
    return {name.partition(".")[0] for name in operations}


def _are_nested(one: frozenset[str], other: frozenset[str]) -> bool:
    return one == other or (bool(one and other) and (one < other or other < one))


def _wording(failure: Failure) -> tuple[Kind, str]:
    return failure.kind, _QUOTED_OPERATION.sub(r"\1", failure.steady_message)


def _site(failure: Failure) -> tuple[str, ...]:
    """The frames down to the first that could be at fault; empty if there is none."""
    for depth, frame in enumerate(failure.frames, 1):
        if not _INNOCENT_FRAME.fullmatch(frame):
            return failure.frames[:depth]
    return ()


def _victim_role(symptom: Evidence) -> tuple[object, ...] | None:
    complaint = _COMPLAINT.fullmatch(symptom.failure.message)
    if not complaint or not {complaint["name"]} < symptom.operations:
        return None
    surroundings = symptom.operations - {complaint["name"]}
    return symptom.blamed_pass, complaint["dialect"], complaint["text"], surroundings
