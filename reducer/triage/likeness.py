"""When two reduced failures are one bug.

Hiding a new bug in an old bucket is the worst error, so no single likeness is enough: each rule
needs the operations that are left to agree, and more.
"""

import re

from interestingness import Failure, Kind
from reducer.triage.exemplar import Exemplar, Stage

_QUOTED_OPERATION = re.compile(r"'([a-z_]\w*)\.[\w.$]+'")
# What follows "must be" is the operation's own type constraint.
_COMPLAINT = re.compile(r"'(?P<name>(?P<dialect>\w+)\.[\w.$]+)' op (?P<text>.*?)(?: must be .*)?")
# The IR's own accessors crash on behalf of whoever misuses them, as may a frame with no name.
_INNOCENT_FRAME = re.compile(
    r".*\+0x\w+|mlir::(?:detail::)?(?:Op[A-Z]\w*|Operation\w*|Value\w*|Block\w*|Region\w*|\w*Type\w*"
    r"|\w*Attr\w*|\w*Builder|\w*Rewriter\w*|Affine(?:Map|Expr)\w*|SymbolTable\w*|IR\w+)::.*"
)


def is_same_bug(one: Exemplar, other: Exemplar) -> bool:
    if one.stage is not Stage.REDUCED or other.stage is not Stage.REDUCED:
        return False
    return any(rule(one, other) for rule in _RULES)


def _same_symptom(one: Exemplar, other: Exemplar) -> bool:
    """A reduction can stop at several minima. The vaguer the failure, the closer they must be."""
    if one.symptom.key != other.symptom.key:
        return False
    failure = one.symptom.failure
    smaller, larger = sorted((one.core, other.core), key=len)
    akin = [any(_are_akin(name, each) for each in larger) for name in smaller]
    if failure.frames or _QUOTED_OPERATION.search(failure.message):
        return any(akin) or not smaller
    return all(akin) and bool(smaller or not larger)


def _same_path_to_the_fault(one: Exemplar, other: Exemplar) -> bool:
    """Code that serves several operations of a dialect crashes on each under the same stack."""
    failure = one.symptom.failure
    return (
        failure.kind is Kind.SIGNAL
        and one.symptom.key == other.symptom.key
        and failure.frames == other.symptom.failure.frames
        and len(failure.frames) > 1
        # The verifier trips over what any pattern left broken.
        and not any("verif" in frame.lower() for frame in failure.frames)
        and _dialects(one.core) == _dialects(other.core)
    )


def _same_input_to_one_pass(one: Exemplar, other: Exemplar) -> bool:
    """One bad pointer crashes under several stacks; one bad rewrite makes several operations."""
    return (
        one.symptom.blamed_pass == other.symptom.blamed_pass
        and one.core == other.core
        and _wording(one.symptom.failure) == _wording(other.symptom.failure)
    )


def _same_crash_site(one: Exemplar, other: Exemplar) -> bool:
    """A bug in a shared analysis or utility shows in every pass that uses it."""
    first, second = one.symptom.failure, other.symptom.failure
    return (
        _site(first) == _site(second) != ()
        and _wording(first) == _wording(second)
        and _are_nested(one.core, other.core)
    )


def _same_wild_pointer(one: Exemplar, other: Exemplar) -> bool:
    """A function frees a bad pointer in one run, and faults on it in another."""
    freed, faulted = sorted(
        (one.symptom.failure, other.symptom.failure), key=lambda each: each.kind is not Kind.HEAP
    )
    return (
        (freed.kind, faulted.steady_message) == (Kind.HEAP, "SIGSEGV")
        and _site(freed) == _site(faulted)[-1:] != ()
        and _are_nested(one.core, other.core)
    )


def _same_victim_role(one: Exemplar, other: Exemplar) -> bool:
    """A pass breaks any operation of some dialect that stands in the same surroundings."""
    role = _victim_role(one)
    return role is not None and role == _victim_role(other)


_RULES = (
    _same_symptom,
    _same_path_to_the_fault,
    _same_input_to_one_pass,
    _same_crash_site,
    _same_wild_pointer,
    _same_victim_role,
)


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


def _victim_role(exemplar: Exemplar) -> tuple[object, ...] | None:
    complaint = _COMPLAINT.fullmatch(exemplar.symptom.failure.message)
    if not complaint or not {complaint["name"]} < exemplar.core:
        return None
    surroundings = exemplar.core - {complaint["name"]}
    return exemplar.symptom.blamed_pass, complaint["dialect"], complaint["text"], surroundings
