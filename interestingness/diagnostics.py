"""Reading MLIR's errors: their location, their message and the operation that they name."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate, islice

from interestingness.blame import operations_at
from interestingness.excerpts import excerpt_from, trimmed
from interestingness.failure import Failure, Kind
from interestingness.masking import LONGEST_MESSAGE, masked

_MOST_DIAGNOSTICS = 5000
_MOST_NOTES, _OPERATION_LINES, _NOTES_READ = 4, 14, 1 << 13
_LONGEST_LOCATION = 1 << 16  # A call-site location holds a whole Python stack.

_SEVERITY = re.compile(r"^(.*?)\b(error|warning|remark): (.*)", re.M)
_PREFIX = re.compile(r"(?:(?!.*: note: )\S.*(?::\d+|\)): |\S+: |)(?:fatal )?")
_FILE_LINE_COLUMN = re.compile(r"(?:^|: )((?:(?!: ).)*):(\d+):(\d+): $")
_LOCATION_START = re.compile(r'"|loc\(|callsite\(|fused[<\[]|unknown: |\S+:\d+:\d+: ')
_LOCATION_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"| to |: |[(\[<>\]) ]')
_NOTE = re.compile(r'see current operation:\s+(?:[%<][^="\n]{0,2000}= )?"?([\w.$]+)')
_NAMED_OPERATION = re.compile(
    r"'([a-z_]\w*\.[\w.$]+)' op\b|\b(?:op|operation):? ['`\"]?([a-z_]\w*\.[\w.$]*\w)"
)
_ANY_NOTE = re.compile(r"^(?:.*: | *)note: .*", re.M)
_CARET = re.compile(r"^(.*)\n *\^$", re.M)
_UNDER_REPRODUCER = "Failures have been detected while processing an MLIR pass pipeline"
_FAILED_PASSES = re.compile(r"Pipeline failed while executing.*")
_FAILED_PASS = re.compile(r"`([^`\n]+)` on '")


@dataclass(frozen=True)
class _Diagnostic:
    severity: str
    location: str
    message: str
    first_line: str
    rest: str  # The echoed source and the notes.


def read_diagnostics(output: str) -> Iterator[Failure]:
    if "error: " not in output:
        return
    errors = [each for each in _split(output) if each.severity == "error"]
    seen = set()
    for error, following in zip(errors, [*errors[1:], None], strict=False):
        if error.message.startswith(_UNDER_REPRODUCER):
            yield _pipeline_failure(error)
            continue
        operation = _operation(error)
        # A driver often follows a pattern's error with its own, which names the operation.
        if not operation and following and '"' in error.location:
            operation = _operation(following) if following.location == error.location else ""
        if (key := (error.message, operation, error.location)) not in seen:
            seen.add(key)
            yield _failure(error, operation)


def _split(output: str) -> Iterator[_Diagnostic]:
    found = (
        hit
        for hit in _SEVERITY.finditer(output)
        if len(hit[1]) < _LONGEST_LOCATION and _PREFIX.fullmatch(hit[1])
    )
    hits = list(islice(found, _MOST_DIAGNOSTICS))
    ends = [*(hit.start() for hit in hits[1:]), len(output)]
    for hit, end in zip(hits, ends, strict=False):
        prefix, severity, text = hit.groups()
        location, message = _without_location(text)
        location = location or _location_in(prefix)
        yield _Diagnostic(severity, location, message, hit[0], output[hit.end() + 1 : end])


def _location_in(prefix: str) -> str:
    if (start := prefix.find("loc(")) >= 0:
        return prefix[start:].removesuffix(": ")
    place = _FILE_LINE_COLUMN.search(prefix[-1000:])
    return '"{}":{}:{}'.format(*place.groups()) if place else ""


def _without_location(text: str) -> tuple[str, str]:
    """Split off a location that follows `error:`, as the Python bindings and named ones do."""
    if _LOCATION_START.match(text[:1000]):
        depth = 0
        for token in _LOCATION_TOKEN.finditer(text, 0, _LONGEST_LOCATION):
            depth += (token[0] in "([<") - (token[0] in ")]>")
            if depth <= 0 and token[0] == ": ":
                return text[: token.start()], text[token.end() :]
            if depth <= 0 and token[0] == " ":
                break
    return "", text


def _operation(error: _Diagnostic) -> str:
    if note := _NOTE.search(error.rest):
        return note[1]
    named = _NAMED_OPERATION.search(error.message[:1000])
    return named[1] or named[2] if named else ""


def _failure(error: _Diagnostic, operation: str) -> Failure:
    body = error.rest.partition("note: ")[0]
    caret = _CARET.search(body)
    echo = caret[1] if caret else ""
    column = len(caret[0]) - len(echo) - 2 if caret else 0
    # A front end's locations make the tool echo Python, whose calls look like operations.
    origins = () if '.py":' in error.location else operations_at(echo, column)
    # A long location would crowd the message out of the excerpt.
    is_long = len(error.first_line) - len(error.message) > 200
    lines = [f"error: {error.message}" if is_long else error.first_line]
    if caret:
        lines += caret[0].split("\n")
    notes = list(_notes(error.rest[:_NOTES_READ]))
    return Failure(
        Kind.DIAGNOSTIC,
        masked(error.message),
        excerpt=trimmed(lines + (notes if caret or notes else body.split("\n", 2)[:2])),
        words=error.message[:LONGEST_MESSAGE],
        operation=operation,
        origins=origins,
        location=error.location,
        echo=echo[:200],
    )


def _notes(rest: str) -> Iterator[str]:
    """Yield the lines of the first notes. A long copy of an operation loses its regions."""
    for note in islice(_ANY_NOTE.finditer(rest), _MOST_NOTES):
        yield note[0]
        following = rest[note.end() + 1 :].split("\n", _OPERATION_LINES)[:_OPERATION_LINES]
        if note[0].rstrip().endswith("see current operation:"):
            depths = accumulate(line.count("{") - line.count("}") for line in following)
            end = next((count for count, depth in enumerate(depths, 1) if depth <= 0), 0)
            yield from following[:end] or [*following[:1], "  ..."]


def _pipeline_failure(error: _Diagnostic) -> Failure:
    note = _FAILED_PASSES.search(error.rest)
    passes = ", ".join(sorted(set(_FAILED_PASS.findall(note[0] if note else ""))))
    excerpt = excerpt_from(error.rest, note.start(), 1) if note else trimmed([error.first_line])
    return Failure(Kind.PIPELINE, passes, excerpt=excerpt)
