"""When two reduced failures are one bug.

Hiding a new bug in an old bucket is the worst error, so each rule needs the operations that are
left to agree, and more. `python -m corpus.night rules` measures what each rule is worth.
"""

import re
from collections.abc import Callable, Sequence

from interestingness import Failure, Kind
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.run.symptom import Symptom

Rule = Callable[[Symptom, Symptom], bool]

_QUOTED_OPERATION = re.compile(r"'[a-z_]\w*\.[\w.$]+'")
_TYPE_CONSTRAINT = re.compile(r"'(?P<name>(?P<dialect>\w+)\.[\w.$]+)' op (?P<what>.*?) must be ")
# The IR's own accessors crash on behalf of whoever misuses them, as may a frame with no name.
_ACCESSOR = re.compile(
    r".*\+0x\w+|mlir::(?:detail::)?(?:Op[A-Z]\w*|Operation\w*|Value\w*|Block\w*|Region\w*|\w*Type\w*"
    r"|\w*Attr\w*|\w*Builder|\w*Rewriter\w*|Affine(?:Map|Expr)\w*|SymbolTable\w*|IR\w+)::.*"
)


def _same_symptom(one: Symptom, other: Symptom) -> bool:
    """A reduction can stop at several minima. The vaguer the failure, the closer they must be."""
    if one.key != other.key:
        return False
    smaller, larger = sorted((one.operations, other.operations), key=len)
    related = [any(_are_related(name, each) for each in larger) for name in smaller]
    if one.failure.frames or _QUOTED_OPERATION.search(one.failure.message):
        return any(related) or not smaller
    return all(related) and bool(smaller or not larger)


def _same_stack(one: Symptom, other: Symptom) -> bool:
    """Code that serves several operations of a dialect crashes on each under the same stack."""
    frames = one.failure.frames
    return (
        one.failure.kind is Kind.SIGNAL
        and (one.key, frames, _dialects(one)) == (other.key, other.failure.frames, _dialects(other))
        and len(frames) > 1
        # The verifier trips over what any pattern left broken.
        and not any("verif" in frame.lower() for frame in frames)
    )


def _same_crash_site(one: Symptom, other: Symptom) -> bool:
    """A bug in a shared analysis or utility shows in every pass that uses it."""
    first, second = one.failure, other.failure
    return (
        _site(first) == _site(second) != ()
        and (first.kind, first.steady_message) == (second.kind, second.steady_message)
        and _are_nested(one.operations, other.operations)
    )


def _same_wild_pointer(one: Symptom, other: Symptom) -> bool:
    """A function frees a bad pointer in one run, and faults on it in another."""
    freed, faulted = sorted((one.failure, other.failure), key=lambda f: f.kind is not Kind.HEAP)
    return (
        (freed.kind, faulted.steady_message) == (Kind.HEAP, "SIGSEGV")
        and _site(freed) == _site(faulted)[-1:] != ()
        and _are_nested(one.operations, other.operations)
    )


def _same_wrong_type(one: Symptom, other: Symptom) -> bool:
    """A pass gives a wrong type to any operation of some dialect in the same surroundings."""
    first, second = (_TYPE_CONSTRAINT.match(each.failure.message) for each in (one, other))
    if not (first and second and first.group("dialect", "what") == second.group("dialect", "what")):
        return False
    around = one.operations - {first["name"]}, other.operations - {second["name"]}
    are_left = first["name"] in one.operations and second["name"] in other.operations
    return (
        one.blamed_pass == other.blamed_pass and are_left and all(around) and _are_nested(*around)
    )


def _same_error(one: Symptom, other: Symptom) -> bool:
    """One error blames an operation and its variant, or the terminator that two operations share.

    `linalg.batch_matmul` is a variant of `linalg.matmul`. `tensor.insert_slice` is none of
    `tensor.insert`, and an error about each of several unrelated operations is several bugs.
    """
    first, second = one.failure, other.failure
    plain, variant = sorted((first.operation, second.operation), key=len)
    dialect, _, name = plain.partition(".")
    is_variant = variant.startswith(f"{dialect}.") and variant.endswith(f"_{name}")
    return (
        (one.blamed_pass, first.kind, first.message)
        == (other.blamed_pass, second.kind, second.message)
        and (is_variant or plain == variant == f"{dialect}.yield")
        and dialect in _dialects(one) & _dialects(other)
    )


# Beside each are the buckets that it saves on two fuzzed nights with 42 bugs.
RULES = (
    _same_symptom,  # 19
    _same_stack,  # 1
    _same_crash_site,  # 8
    _same_wild_pointer,  # 3
    _same_wrong_type,  # 9
    _same_error,  # 3
)


def is_same_bug(one: Exemplar, other: Exemplar, rules: Sequence[Rule] = RULES) -> bool:
    if not (one.stage is other.stage is Stage.REDUCED):
        return False
    pairs = [(one.root_cause or one.reduced_symptom, other.root_cause or other.reduced_symptom)]
    if one.is_memory_fault and other.is_memory_fault:  # Even on a guarded heap a crash can vary.
        pairs.append((one.reduced_symptom, other.reduced_symptom))
    return any(rule(*pair) for pair in pairs for rule in rules)


def _are_related(one: str, other: str) -> bool:
    """Such as `memref.load` and `affine.load`, or `linalg.matmul` and `linalg.batch_matmul`."""
    first, second = (set(re.split("[._]", name)[1:]) for name in (one, other))
    return first <= second or second <= first


def _dialects(symptom: Symptom) -> set[str]:
    return {name.partition(".")[0] for name in symptom.operations}


def _are_nested(one: frozenset[str], other: frozenset[str]) -> bool:
    return one == other or (bool(one and other) and (one < other or other < one))


def _site(failure: Failure) -> tuple[str, ...]:
    """Return the frames down to the first that could be at fault, or none if there is none."""
    for depth, frame in enumerate(failure.frames, 1):
        if not _ACCESSOR.fullmatch(frame):
            return failure.frames[:depth]
    return ()
