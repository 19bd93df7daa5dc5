"""The programs that one input may stand for: itself, a lit test's chunks, a log's dumps."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from reducer.intake.logs import DUMP_HEADER, excerpts
from reducer.intake.reproducer import Reproducer, split_reproducer
from reducer.intake.source import Source

EMPTY_MODULE = "module {\n}\n"
_SPLIT_MARKER = re.compile(r"^// -----[ \t]*+$", re.MULTILINE)


class Reading(NamedTuple):
    """One program."""

    source: Source
    reproducer: Reproducer | None = None
    place: str = ""
    """Where in the input it stands, unless it is all of it."""

    @property
    def file(self) -> Source:
        """What a test is given."""
        if self.reproducer and isinstance(self.source, str):
            return self.reproducer.attach(self.source)
        return self.source


def whole(source: Source, place: str = "") -> Reading:
    if isinstance(source, bytes):
        return Reading(source, None, place)
    return Reading(*split_reproducer(source), place)


def is_dump_log(source: Source) -> bool:
    """Say whether this is a log of dumps, which may happen to parse but is no program."""
    return isinstance(source, str) and "IR Dump " in source and bool(DUMP_HEADER.search(source))


def chunks(source: Source) -> list[Reading]:
    """Return the parts of a lit test that has several."""
    if isinstance(source, bytes) or "// -----" not in source:
        return []
    parts = _SPLIT_MARKER.split(source)
    return [whole(part, f"chunk {n}") for n, part in enumerate(parts, 1) if len(parts) > 1]


def dumps(source: Source, with_passes: bool) -> Iterator[Reading]:
    """Yield the IR that a log holds, the last first, since that is nearest to the failure.

    `with_passes` makes each dump a reproducer of the pass that its header names.
    """
    if isinstance(source, bytes):
        return
    seen = set()
    for text, line, next_pass in reversed(excerpts(source)):
        reading = whole(text, f"the IR at line {line}")
        if with_passes and next_pass and not reading.reproducer:
            reading = reading._replace(reproducer=Reproducer((next_pass,)))
        if (
            key := (text.strip(), reading.reproducer)
        ) not in seen and text.strip() != source.strip():
            seen.add(key)
            yield reading
