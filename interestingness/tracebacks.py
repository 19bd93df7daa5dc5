"""Reading Python's tracebacks."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace

from interestingness.excerpts import LINES, excerpt_from, headline, trimmed
from interestingness.failure import Failure, Kind
from interestingness.masking import masked

_TRACEBACK = re.compile(
    r"^Traceback \(most recent call last\):\n((?:[ \t].*\n)+)([\w.<>]+)(.*)", re.M
)
_FRAME = re.compile(r'File "(.*)", line (\d+), in (.*)')
_STANDARD_LIBRARY = re.compile(r"/lib/python[\d.]+/(?!(?:site|dist)-packages/)")
_DIRECT_CAUSE = "The above exception was the direct cause of the following exception:"
_MESSAGE_LINES = 4


def read_tracebacks(output: str) -> Iterator[Failure]:
    """The last of a chain is the one that was raised, so it comes first."""
    failures: list[Failure] = []
    end = 0
    for hit in _TRACEBACK.finditer(output):
        failure = _failure(hit)
        if failures and _DIRECT_CAUSE in output[end : hit.start()]:
            failure = _caused_by(failure, failures[-1])
        failures.append(failure)
        end = hit.end()
    return reversed(failures)


def with_exception_line(diagnostics: list[Failure], output: str) -> list[Failure]:
    """Add to each excerpt the exception that carried the diagnostic, or that it led to."""
    *_, last = _TRACEBACK.finditer(output)
    line, after = trimmed([last[2] + last[3]]), output[last.end() :]

    def extended(excerpt: str) -> str:
        if line in excerpt:
            return excerpt
        is_inside = excerpt.partition("\n")[0] in after
        return f"{line}\n{excerpt}" if is_inside else f"{excerpt}\n{line}"

    return [replace(each, excerpt=extended(each.excerpt)) for each in diagnostics]


def _failure(hit: re.Match[str]) -> Failure:
    text = hit[3]
    if text.rstrip().endswith(":"):  # The first line only announces the message.
        text += " " + hit.string[hit.end() : hit.end() + 2000].strip().partition("\n")[0]
    frames, site = [], ""
    # The standard library raises on behalf of its caller.
    for file, line, function in reversed(_FRAME.findall(hit[1])):
        frames.append(f"{os.path.basename(file)}:{function}")
        if not _STANDARD_LIBRARY.search(file):
            # Without a message, as from a bare `assert`, only the line tells two apart.
            site = "" if text else f"{os.path.basename(file)}:{line}"
            break
    calls = trimmed(hit.string[hit.start() : hit.end(1)].split("\n")[-LINES:])
    return Failure(
        Kind.TRACEBACK,
        masked(hit[2] + text),
        tuple(frames),
        excerpt=f"{calls}\n{excerpt_from(hit.string, hit.start(2), _MESSAGE_LINES)}",
        words=hit[2] + text,
        site=site,
        depth=len(frames),
    )


def _caused_by(wrapper: Failure, cause: Failure) -> Failure:
    """A wrapper reads the same for every cause, so the cause is the failure."""
    return replace(cause, excerpt=f"{cause.excerpt}\n...\n{headline(wrapper.words)}")
